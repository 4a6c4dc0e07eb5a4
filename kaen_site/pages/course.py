"""Everything that the authors wrote, read once per build and checked without running it."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from kaen_site import cells as cells_module
from kaen_site.assets.memo import remembered
from kaen_site.cells import Cell, is_plain, split_cells
from kaen_site.files import files_under, read_text
from kaen_site.language.catalogue import Catalogue
from kaen_site.language.catalogue_files import read_catalogue
from kaen_site.pages.includes import Expanded, expand
from kaen_site.pages.notebooks import as_markdown
from kaen_site.pages.parity import check_parity
from kaen_site.pages.parse import Kinds, parse
from kaen_site.pages.parts import View
from kaen_site.pages.source import PageSource
from kaen_site.problems import AuthorError, Problem, suggest
from kaen_site.project import Project

PAGE_SUFFIXES = (".md", ".ipynb")
SNIPPET_SUFFIXES = (".py", ".ipynb")


@dataclass(frozen=True)
class Course:
    project: Project
    pages: list[PageSource]
    catalogues: dict[str, Catalogue]
    snippet_files: dict[str, Path]  # all that lies in snippets/
    quoted: dict[str, dict[str, list[View]]]  # each snippet that a page names, and its shown values
    problems: list[Problem]
    drafts: list[PageSource]  # left out of this build
    in_pages: dict[str, list[Cell]] = field(default_factory=dict)  # the snippets that pages hold
    expanded: dict[str, Expanded] = field(default_factory=dict)  # by the page's path
    _read: dict[str, list[Cell]] = field(default_factory=dict)  # each file is split once

    def path_of(self, snippet: str) -> str:
        return self.in_pages[snippet][0].page if snippet in self.in_pages else f"snippets/{snippet}"

    @property
    def included(self) -> set[Path]:
        return {file for page in self.expanded.values() for file in page.files}

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """Each once, on its line of the page's own file, whatever that includes above it."""
        found = []
        for problem in problems:
            origins = self.expanded.get(problem.path, Expanded()).origins[: problem.line or 0]
            found.append(replace(problem, line=origins[-1]) if origins else problem)
        return list(dict.fromkeys(found))

    def require(self, snippet: str) -> Path:
        if snippet in self.in_pages:
            return self.project.root / self.path_of(snippet)
        if snippet.startswith(("/", "../")):
            raise AuthorError(f'"{snippet}" lies outside snippets/. Move the file there.')
        if snippet not in self.snippet_files or not snippet.endswith(SNIPPET_SUFFIXES):
            runnable = [name for name in self.snippet_files if name.endswith(SNIPPET_SUFFIXES)]
            advice = suggest(snippet, runnable) or " Name a .py or .ipynb file in that folder."
            raise AuthorError(f'There is no snippet "{snippet}" in snippets/.{advice}')
        return self.snippet_files[snippet]

    def cells(self, snippet: str, name: str | None = None) -> list[Cell]:
        """The named cell, or without a name all of them."""
        path = self.require(snippet)
        if snippet not in self.in_pages and snippet not in self._read:
            try:
                self._read[snippet] = self._split(path)
            except ValueError as error:
                raise AuthorError(f"{self.path_of(snippet)}: {error}") from error
        cells = self.in_pages.get(snippet) or self._read[snippet]
        if name is None:
            return cells
        if chosen := [cell for cell in cells if cell.name == name]:
            return chosen
        advice = suggest(name, (cell.name for cell in cells)) or f" Start one with `# %% {name}`."
        raise AuthorError(f'{self.path_of(snippet)} has no cell "{name}".{advice}')

    def _split(self, path: Path) -> list[Cell]:
        text = read_text(path)
        if path.suffix == ".ipynb" or is_plain(text):
            return split_cells(text, path.suffix)
        inputs = text, Path(cells_module.__file__).read_bytes()
        stored = remembered(
            self.project.cache / "cells", inputs, lambda: pickle.dumps(split_cells(text))
        )
        return list(pickle.loads(stored))


def read_course(project: Project, kinds: Kinds) -> Course:
    course = Course(project, [], {}, {}, {}, [], [])
    for file in files_under(project.snippets):
        course.snippet_files[file.relative_to(project.snippets).as_posix()] = file
    for language in project.languages:
        course.catalogues[language], problems = read_catalogue(project, language)
        course.problems.extend(problems)
    for page in _read_pages(course, kinds):
        left_out = project.leaves_out(f"{page.language}/{page.name}")
        (course.drafts if left_out else course.pages).append(page)
    # The first language's code runs for all. Sessions follow MkDocs' order, an index first.
    first = {
        page.name: page
        for language in reversed(project.languages)
        for page in course.pages
        if page.language == language
    }
    for name in sorted(
        first, key=lambda name: (name.split("/")[:-1], "/index." not in f"/{name}", name)
    ):
        for part in first[name].parts.values():
            if part.code:
                course.in_pages.setdefault(part.uses[0].snippet, []).append(part.code)
    for page in course.pages:
        course.problems.extend(page.problems)
        _follow_references(course, page)
    course.problems.extend(check_parity(project, course.pages))
    return course


def _read_pages(course: Course, kinds: Kinds) -> Iterator[PageSource]:
    project = course.project
    for file in files_under(project.docs):
        language, _, name = file.relative_to(project.docs).as_posix().partition("/")
        if file.suffix not in PAGE_SUFFIXES or language not in project.languages:
            continue
        path = f"{project.relative(project.docs)}/{language}/{name}"
        try:
            if file.suffix == ".ipynb":
                text = as_markdown(read_text(file), project.hiding)
            else:
                text = course.expanded.setdefault(path, expand(read_text(file), project)).text
            yield parse(path, language, name, text, kinds)  # type: ignore[arg-type]
        except AuthorError as error:
            yield PageSource(
                path, language, name, problems=[Problem(path, error.line or 1, str(error))]
            )
        except FileNotFoundError:
            continue  # an editor is replacing it, and the next build will see it


def _follow_references(course: Course, page: PageSource) -> None:
    for line, use in page.uses:
        try:
            course.require(use.snippet)
            views = course.quoted.setdefault(use.snippet, {})
            if use.value and use.view not in views.setdefault(use.value, []):
                views[use.value].append(use.view)
            if use.cell is not None:
                course.cells(use.snippet, use.cell)
        except AuthorError as error:
            course.problems.append(Problem(page.path, line, str(error)))
