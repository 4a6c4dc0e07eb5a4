"""One build: which pages are up to date, and which must be drawn again."""

from collections.abc import Callable, Sequence
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from kaen_site.pages.course import Course
from kaen_site.render.context import PageContext
from kaen_site.site.addresses import Addresses
from kaen_site.site.built import BuiltPage
from kaen_site.site.keys import PageKeys
from kaen_site.site.menus import Menus, Nav
from kaen_site.site.session import Session


class Build:
    def __init__(
        self,
        course: Course,
        session: Session,
        files: Files,
        config: MkDocsConfig,
        nav: Nav,
        key: str | None,
        is_ahead: bool,
    ) -> None:
        """`key` stands for the settings and templates; None draws every page.

        A pass that `is_ahead` of the real one leaves out the pages whose snippets still run.
        """
        self.course, self.session = course, session
        written = {
            name for snippet in course.in_pages for name in session.runner.files_written(snippet)
        }
        self.addresses = Addresses(course, files, written)
        self.menus = Menus(course, self.addresses, config, nav)
        # A run may end at any moment, and one build must see it in one state.
        outcomes, self.verdicts, verdict_keys = session.judge(course)
        self.keys = PageKeys(course, self.addresses, key, session.runner.versions, verdict_keys)
        self.built: dict[str, BuiltPage] = {}  # by path in the site
        self.stale: dict[str, tuple[str, PageContext]] = {}  # by path under docs/
        for uri, (source, file) in self.addresses.pages.items():
            if built := session.pages.get(uri, page_key := self.keys.of(source)):
                self.built[file.dest_uri] = built
            elif not is_ahead or all(outcomes.get(name) for name in source.snippets):
                given = course, source, file.dest_uri, outcomes, self.verdicts
                self.stale[uri] = page_key, PageContext(*given, config.site_url or "")
                self.menus.of(source.language)  # which makes the pages that MkDocs will draw
        self.files = _StaleFiles(self.addresses.files, self.stale.__contains__, is_ahead)

    def keep(self, name: str, destination: str, page: BuiltPage) -> None:
        self.built[destination] = page
        if not page.problems:  # their cause may be one that no key holds, such as a full disk
            self.session.pages.put(name, page)


class _StaleFiles(Files):
    """Links may lead to any of these files, but MkDocs draws only the stale pages."""

    def __init__(self, files: list[File], is_stale: Callable[[str], bool], is_ahead: bool) -> None:
        super().__init__(files)
        self._is_stale, self._is_ahead = is_stale, is_ahead

    def copy_static_files(self, *arguments: Any, **options: Any) -> None:
        if not self._is_ahead:  # a running notebook may be writing and removing files in docs/
            super().copy_static_files(*arguments, **options)

    def documentation_pages(
        self, *, inclusion: Callable[[InclusionLevel], bool] = InclusionLevel.is_included
    ) -> Sequence[File]:
        pages = super().documentation_pages(inclusion=inclusion)
        return [file for file in pages if self._is_stale(file.src_uri)]
