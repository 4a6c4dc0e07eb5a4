"""What a renderer may ask of the build while it draws one page."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import TypeVar
from urllib.parse import quote as quote_url
from xml.etree.ElementTree import Element

from kaen_site.files import Json
from kaen_site.gate.review import Verdict
from kaen_site.language.catalogue_files import where_to_translate
from kaen_site.pages.course import Course
from kaen_site.pages.source import PageSource
from kaen_site.problems import AuthorError, Problem
from kaen_site.project import Project
from kaen_site.run.result import Failure, Result

Html = TypeVar("Html", bound=str | Element)


class StillRunning(Exception):
    """The preview shows a page before its slow snippets have ended."""


class AlreadyReported(Exception):
    """A fault that the build knows of, which the page only has to show."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


@dataclass(eq=False)
class PageContext:
    course: Course
    source: PageSource
    destination: str  # tr/chain/index.html
    outcomes: Mapping[str, Result | Failure | None]
    verdicts: Mapping[str, Verdict]
    site_url: str = ""
    problems: list[Problem] = field(default_factory=list)
    attachments: dict[str, bytes] = field(default_factory=dict)  # by path in the site
    highlighting: dict[str, Json] = field(default_factory=dict)  # pymdownx.highlight's settings
    # Parses Markdown into an element, with the page's own links, footnotes and settings.
    add_markdown: Callable[[Element, str], None] = field(init=False)
    stash: Callable[[str], str] = field(init=False)  # gives a stand-in that Markdown leaves alone

    @property
    def project(self) -> Project:
        return self.course.project

    @property
    def language(self) -> str:
        return self.source.language

    @property
    def root(self) -> str:
        return "../" * self.destination.count("/") or "./"

    def result(self, snippet: str) -> Result:
        self.course.require(snippet)
        outcome = self.outcomes[snippet]
        if outcome is None:
            raise StillRunning(snippet)
        if isinstance(outcome, Failure):
            raise AlreadyReported(self.verdicts[snippet].problems[0])
        return outcome

    def value(self, snippet: str, name: str) -> Json:
        result = self.result(snippet)
        try:
            return result.value(name)
        except AuthorError as error:
            raise AuthorError(f"{self.course.path_of(snippet)}: {error}") from error

    def say(self, english: str) -> str:
        return translated(self.course, self.language, english, self.problems)

    def attach(self, name: str, content: bytes) -> str:
        folder, page = posixpath.split(self.destination)
        if page != "index.html":  # pages share a folder when use_directory_urls is off
            name = f"{page.removesuffix('.html')}-{name}"
        self.attachments[posixpath.join(folder, name)] = content
        return quote_url(name)

    def report(self, line: int | None, message: str) -> str:
        self.problems.append(Problem(self.source.path, line, message))
        return problem_box(self.problems[-1])

    def attempt(self, make: Callable[[], str | None]) -> str | None:
        """For an extra that needs all the page's results, and is left out until they are good."""
        if self.problems or self.source.problems:
            return None
        try:
            return make()
        except (StillRunning, AlreadyReported):
            return None
        except AuthorError as error:
            self.report(None, str(error))
            return None

    def guarded(self, line: int, render: Callable[[], Html], *, inline: bool = False) -> Html | str:
        """The rendered HTML, or in its place a note of why there is none."""
        try:
            return render()
        except StillRunning as running:
            tag = "span" if inline else "div"
            words = "…" if inline else f"{escape(self.say('Running'))} {escape(str(running))}…"
            return f'<{tag} class="kaen-running">{words}</{tag}>'
        except AlreadyReported as known:
            problem = known.problem
        except Exception as error:  # so that the preview goes on, and the error has a place
            message = str(error) if isinstance(error, AuthorError) else f"kaen failed: {error!r}"
            self.problems.append(problem := Problem(self.source.path, line, message))
        return problem_box(problem, inline=inline)


def translated(course: Course, language: str, english: str, problems: list[Problem]) -> str:
    translation = course.catalogues[language].translate(english)
    if translation is None:
        folder = course.project.relative(course.project.docs / language)
        where = where_to_translate(course.project, language)
        message = f'"{english}" has no translation. Add it to {where}.'
        problems.append(Problem(folder, None, message))
    return translation or english


def captioned(classes: str, inside: str, caption: str, attributes: str = "") -> str:
    below = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
    return f'<figure class="{classes}"{attributes}>{inside}{below}</figure>'


def problem_box(problem: Problem, *, inline: bool = False) -> str:
    if inline:
        return f'<mark class="kaen-value kaen-drift" title="{escape(str(problem))}">?</mark>'
    return f'<div class="kaen-problem" lang="en"><pre>{as_text(str(problem))}</pre></div>'


# Control characters become their pictures (␛): Markdown uses two of them as markers.
_VISIBLE = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n\r"}


def as_text(text: str) -> str:
    return escape(text.translate(_VISIBLE), quote=False)
