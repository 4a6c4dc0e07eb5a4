"""Digests of all that a built page depends on."""

import json
from functools import cache
from pathlib import Path
from uuid import uuid4

from kaen_site.files import digest, digest_files, files_under
from kaen_site.pages.course import Course
from kaen_site.pages.source import PageSource
from kaen_site.project import PACKAGE
from kaen_site.render.block import blocks_of
from kaen_site.render.prose.plain import title_of
from kaen_site.site.addresses import Addresses


class PageKeys:
    def __init__(
        self,
        course: Course,
        addresses: Addresses,
        settings: str | None,
        versions: str,
        verdicts: dict[str, str],
    ) -> None:
        self._course, self._verdicts = course, verdicts
        catalogues = json.dumps([catalogue.entries for catalogue in course.catalogues.values()])
        uris = (file.src_uri for file in addresses.files)
        shared = digest(settings or uuid4().hex, code_key(), versions, catalogues, *uris)
        self._by_language = {  # with the titles that its menu shows
            language: digest(
                shared,
                *(title_of(page, course.project.cache) for page, _ in addresses.pages_in(language)),
            )
            for language in course.project.languages
        }
        self.not_found = digest(*self._by_language.values())

    def of(self, source: PageSource) -> str:
        parts = [self._by_language[source.language], source.text]
        for snippet in source.snippets:
            # Until it has a verdict, the page shows a snippet's code, or names its nearest match.
            path = self._course.snippet_files.get(snippet)
            parts.append(
                self._verdicts.get(snippet) or (digest_files([path]) if path else uuid4().hex)
            )
        read = {file for block in blocks_of(source) for file in block.inputs(self._course.project)}
        return digest(*parts, digest_files(sorted(read)))


@cache
def code_key() -> str:
    """Taken once: a running preview keeps the code that it started with."""
    folders = ("assets", "gate", "language", "pages", "render", "run", "site")
    files = [
        *sorted(PACKAGE.glob("*.py")),
        *(f for name in folders for f in files_under(PACKAGE / name)),
    ]
    return digest_files(files)


def templates_key(folders: list[Path]) -> str:
    return digest_files([file for folder in folders for file in files_under(folder)])
