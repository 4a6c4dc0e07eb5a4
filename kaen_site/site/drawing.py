"""kaen's part in MkDocs' drawing of one build's stale pages."""

from typing import Any

from jinja2 import Environment
from mkdocs.structure.pages import Page

from kaen_site.problems import Problem
from kaen_site.render.blocks import KINDS
from kaen_site.render.notebook.download import attach_notebook
from kaen_site.render.prose.dialect import dialect, markdown_of, report_leftovers
from kaen_site.render.prose.wrapping import with_wrapping
from kaen_site.render.search import page_sections
from kaen_site.site.build import Build
from kaen_site.site.built import BuiltPage
from kaen_site.site.links import fetched_by, references
from kaen_site.site.takeover import Takeover
from kaen_site.site.templating import template_context

NOT_FOUND = "404.html"


class Drawing:
    def __init__(self, build: Build, takeover: Takeover, templates_key: str) -> None:
        self.build, self._takeover, self._templates_key = build, takeover, templates_key
        self._config = config = takeover.config
        self._not_found_problems: list[Problem] = []
        config.theme.static_templates -= {NOT_FOUND, "sitemap.xml"}
        if not_found := build.session.pages.get(NOT_FOUND, build.keys.not_found):
            build.built[NOT_FOUND] = not_found
        else:
            config.theme.static_templates.add(NOT_FOUND)

    def markdown(self, page: Page) -> str:
        _, ours = self.build.stale[page.file.src_uri]
        extensions: Any
        extensions, self._config.mdx_configs = dialect(ours, *self._takeover.markdown)
        self._config.markdown_extensions = extensions
        return markdown_of(ours.source)

    def content(self, page: Page, html: str) -> str:
        report_leftovers(self.build.stale[page.file.src_uri][1], html)
        return with_wrapping(html)

    def environment(self, fresh: Environment) -> Environment:
        return self._takeover.look.environment(fresh, self._templates_key)

    def shared_context(self) -> dict[str, Any]:
        """For a template that belongs to no page."""
        first, problems = self.build.course.project.languages[0], self._not_found_problems
        return template_context(self.build, self._config, first, "index.md", problems)

    def keep_template(self, name: str, output: str) -> None:
        if name == NOT_FOUND:
            key, files = self.build.keys.not_found, {NOT_FOUND: output.encode()}
            self.build.keep(NOT_FOUND, NOT_FOUND, BuiltPage(key, files, self._not_found_problems))

    def page_context(self, page: Page) -> dict[str, Any]:
        _, ours = self.build.stale[page.file.src_uri]
        local = template_context(
            self.build, self._config, ours.language, ours.source.name, ours.problems
        )
        local["kaen"]["notebook"] = ours.attempt(lambda: attach_notebook(ours, page.content or ""))
        return local

    def keep_page(self, page: Page, output: str) -> None:
        key, ours = self.build.stale[page.file.src_uri]
        files = {ours.destination: output.encode(errors="xmlcharrefreplace"), **ours.attachments}
        content = page.content or ""
        anchors, links, resources = references(content)
        # These put the author's own HTML around the content.
        if self._config.theme.custom_dir or self._config.copyright:
            resources = fetched_by(output)
        sections = page_sections(content, KINDS)
        built = BuiltPage(key, files, ours.problems, sections, anchors, links, resources)
        self.build.keep(page.file.src_uri, ours.destination, built)
