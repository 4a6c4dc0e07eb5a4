"""Reading a quiz's body. An error's line counts from the opening one."""

import re
from dataclasses import dataclass
from decimal import Decimal

from kaen_site.language.notation import localize
from kaen_site.pages.parts import TOKEN
from kaen_site.problems import AuthorError
from kaen_site.render.blocks.questions import Line, split_question

_OPTION = re.compile(r"[-*+] +\[([ xX])\] +(\S.*)")
_NUMBER = re.compile(
    r"= *(?P<answer>`[^`]+`|[^\s±]+)(?: *(?:±|\+/?-) *(?P<tolerance>[^\s%]+) ?%?)?"
)
_TYPED = re.compile(r"[-+−]?\d+(?:[.,]\d+)?(?:[eE][-+]?\d{1,2})?")
_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")
_FEEDBACK = re.compile(r"> *(\S.*)")
# Pasted text may have no-break spaces around an answer's marks, or in its line of numbers.
_MARKS = re.compile(r"^\s*(?:[-*+]\s+\[.?\]\s*|>\s*|=.*)")


@dataclass(frozen=True)
class Option:
    text: str
    right: bool
    feedback: str


@dataclass(frozen=True)
class Number:
    quote: str  # the token of the `#!val` that gives the answer; or empty
    typed: Decimal | None  # the answer itself, where it is exact mathematics
    percent: bool
    tolerance: Decimal | None
    feedback: str

    def markdown(self, language: str) -> str:
        """The answer as a page would write it."""
        if self.typed is None:
            return self.quote
        return localize(f"{self.typed:f}{'%' * self.percent}", language).replace("-", "−")


@dataclass(frozen=True)
class Question:
    text: str
    answers: list[Option] | Number


def read_question(body: str) -> Question:
    lines = [_MARKS.sub(_with_plain_spaces, line) for line in body.split("\n")]
    advice = "has no answer. Add `- [x] …` options, or a line `= NUMBER`."
    text, rest = split_question(lines, "quiz", advice)
    first = rest[0][0]
    answers = [_read_answer(*rest[n], rest[n + 1 : n + 2]) for n in range(0, len(rest), 2)]
    options = [answer for answer in answers if isinstance(answer, Option)]
    if len(answers) == 1 and isinstance(answers[0], Number):
        return Question(text, answers[0])
    if len(options) < max(2, len(answers)):
        raise AuthorError("Give a quiz two or more options, or else one `= NUMBER` line.", first)
    if (marked := sum(option.right for option in options)) != 1:
        raise AuthorError(f"Mark exactly one option with [x]. This quiz marks {marked}.", first)
    return Question(text, options)


def _with_plain_spaces(marks: re.Match[str]) -> str:
    return marks[0].replace("\u00a0", " ")


def _read_answer(offset: int, line: str, following: list[Line]) -> Option | Number:
    match = _OPTION.fullmatch(line) or _NUMBER.fullmatch(line)
    if not match:
        raise AuthorError(
            f'Cannot read "{line}". Write `- [ ] option`, `- [x] option` or `= NUMBER ± TOLERANCE`,'
            " each on one line, with one line of feedback below it.",
            offset,
        )
    feedback = _FEEDBACK.fullmatch(following[0][1]) if following else None
    if not feedback:
        raise AuthorError("This answer has no feedback. Add a line `  > Why…` below it.", offset)
    if match.re is _OPTION:
        return Option(match[2], match[1] != " ", feedback[1])

    answer = match["answer"]
    tolerance = abs(_decimal(offset, match["tolerance"])) if match["tolerance"] else None
    if TOKEN.fullmatch(answer):
        return Number(answer, None, False, tolerance, feedback[1])
    return Number("", _decimal(offset, answer.strip("%")), "%" in answer, tolerance, feedback[1])


def _decimal(offset: int, text: str) -> Decimal:
    if _THOUSANDS.fullmatch(text) or not _TYPED.fullmatch(text):
        raise AuthorError(
            f'Cannot read "{text}" as one number. Write it as in Python, such as 0.25 or 1024, '
            "or quote it with `#!val`.",
            offset,
        )
    return Decimal(text.replace(",", ".").replace("−", "-"))
