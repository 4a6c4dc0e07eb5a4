"""What a quiz and a predict box have in common: a question, then the ways to answer it."""

import re

from kaen_site.problems import AuthorError

_ANSWER = re.compile(r"[-*+]\s+\[.?\](?![(\[])|=")

Line = tuple[int, str]  # its number counts from the box's opening line


def split_question(lines: list[str], kind: str, without_answers: str) -> tuple[str, list[Line]]:
    first = next((n for n, line in enumerate(lines) if _ANSWER.match(line)), None)
    if first is None:
        raise AuthorError(f"This {kind} {without_answers}")
    text = "\n".join(lines[:first]).strip("\n")
    if not text.strip():
        raise AuthorError(f"This {kind} has no question. Write it above the answers.")
    rest = enumerate(lines[first:], first + 1)
    return text, [(number, line.strip()) for number, line in rest if line.strip()]
