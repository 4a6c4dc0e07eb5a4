"""Reading a predict box's body. An error's line counts from the opening one."""

import re
from dataclasses import dataclass

from kaen_site.problems import AuthorError
from kaen_site.render.blocks.questions import split_question

_OPTION = re.compile(r"[-*+]\s+\[\s\]\s+(\S.*)")
_FIELD = re.compile(r"=\s*(number|words)")
_ADVICE = "End it with two or more `- [ ] option` lines, or `= number`, or `= words`."


@dataclass(frozen=True)
class Prompt:
    text: str
    kind: str  # choice, number or words
    options: tuple[str, ...] = ()


def read_prompt(body: str) -> Prompt:
    text, rest = split_question(body.split("\n"), "predict box", f"takes no guess. {_ADVICE}")
    if len(rest) == 1 and (field := _FIELD.fullmatch(rest[0][1])):
        return Prompt(text, field[1])
    options = []
    for offset, line in rest:
        if not (option := _OPTION.fullmatch(line)):
            raise AuthorError(f'Cannot read "{line}": a guess is not judged. {_ADVICE}', offset)
        options.append(option[1])
    if len(options) < 2:
        raise AuthorError(f"One option is no choice. {_ADVICE}", rest[0][0])
    return Prompt(text, "choice", tuple(options))
