"""The MkDocs plugin. It only connects MkDocs' events to the rest of kaen.

MkDocs builds into a temporary folder, and only the pages that are out of date. The real folder is
touched last, and under `mkdocs build` only if nothing is wrong.
"""

import gc
import logging
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler
from mkdocs.utils.templates import TemplateContext

from kaen_site.files import digest, explain
from kaen_site.pages.course import read_course
from kaen_site.problems import AuthorError, Problem
from kaen_site.render.blocks import KINDS
from kaen_site.render.prose.wrapping import with_wrapping
from kaen_site.render.search import page_sections
from kaen_site.report import report
from kaen_site.run.progress import show_progress
from kaen_site.site.assemble import assemble, with_banners
from kaen_site.site.build import Build
from kaen_site.site.built import BuiltPage
from kaen_site.site.keys import templates_key
from kaen_site.site.links import fetched_by, references
from kaen_site.site.publish import check_destination, publish
from kaen_site.site.session import Session
from kaen_site.site.settings import Settings, project_of
from kaen_site.site.stand_ins import silence_replaced
from kaen_site.site.takeover import Takeover, admit
from kaen_site.site.templating import template_context

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from kaen_site.site.preview import Preview

log = logging.getLogger("mkdocs.plugins.kaen")

NOT_FOUND = "404.html"


class KaenPlugin(BasePlugin[Settings]):
    _preview: "Preview | None" = None
    _session: Session | None = None
    _takeover: Takeover | None = None
    _staging: Path | None = None
    _dirty = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # What is imported by now stays. Collecting it, also at exit, is a tenth of a warm build.
        gc.freeze()
        self._dirty = dirty
        # `serve --clean` calls itself a build, and only click knows of --no-livereload.
        invoked = click.get_current_context(silent=True)
        if command == "serve" or (invoked and invoked.info_name == "serve"):
            from kaen_site.site.preview import Preview

            self._preview = Preview(
                live=invoked.params.get("livereload", True) if invoked else True
            )

    @event_priority(1000)
    def _admit(self, config: MkDocsConfig) -> None:
        if self._takeover is None or self._takeover.config is not config:
            admit(config)
            silence_replaced(config)

    @event_priority(-100)
    def _start(self, config: MkDocsConfig) -> None:
        project = project_of(config, self.config, drafts=self._preview is not None)
        if self._takeover is None or self._takeover.config is not config:
            self._takeover = Takeover(config, project)
        if self._session is None or not self._session.serves(project):
            self._end_session()
            self._session = Session(project, preview=self._preview is not None)
        with self._session.lock():  # which also finds a read-only cache before anything runs
            if not self._preview:
                check_destination(self._takeover.site_dir, project, dirty=self._dirty)
        self._warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._staging = Path(tempfile.mkdtemp(prefix="kaen-"))
        config.site_dir = str(self._staging)

        self._course = course = read_course(project, KINDS)
        runner = self._session.runner
        if self._preview:
            self._preview.prepare(runner, course.included)
        live = self._preview is not None and self._preview.live
        started = runner.update(course.quoted, course.catalogues, course.in_pages, live=live)
        finish = show_progress(started, "Running snippets", log.isEnabledFor(logging.INFO))
        if self._preview and live:
            self._preview.wait_briefly(started)
        else:
            finish()
            runner.settle(started)

    on_config = CombinedEvent(_admit, _start)

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        assert self._takeover and self._session
        self._templates = templates_key(self._takeover.look.own_folders)
        key = self._takeover.key and digest(self._takeover.key, self._templates)
        build = self._build = Build(
            self._course, self._session, files, config, self._takeover.nav, key
        )
        for name in build.menus.omitted() if self._takeover.warns_of_omitted else ():
            log.warning("%s is not in `nav`.", name)
        self._not_found_problems: list[Problem] = []
        config.theme.static_templates -= {NOT_FOUND, "sitemap.xml"}
        if not_found := build.session.pages.get(NOT_FOUND, build.keys.not_found):
            build.built[NOT_FOUND] = not_found
        else:
            config.theme.static_templates.add(NOT_FOUND)
        return build.files

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        from kaen_site.render.prose.dialect import dialect, markdown_of

        assert self._takeover
        _, context = self._build.stale[page.file.src_uri]
        extensions: Any
        extensions, config.mdx_configs = dialect(context, *self._takeover.markdown)
        config.markdown_extensions = extensions
        return markdown_of(context.source)

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        from kaen_site.render.prose.dialect import report_leftovers

        report_leftovers(self._build.stale[page.file.src_uri][1], html)
        return with_wrapping(html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        assert self._takeover
        return self._takeover.look.environment(env, self._templates)

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> Any:
        first, problems = self._course.project.languages[0], self._not_found_problems
        return {**context, **template_context(self._build, config, first, "index.md", problems)}

    @event_priority(-100)
    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> None:
        if template_name == NOT_FOUND:
            key, files = self._build.keys.not_found, {NOT_FOUND: output.encode()}
            self._build.keep(NOT_FOUND, NOT_FOUND, BuiltPage(key, files, self._not_found_problems))

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: object
    ) -> Any:
        from kaen_site.render.notebook.download import attach_notebook

        _, ours = self._build.stale[page.file.src_uri]
        local = template_context(
            self._build, config, ours.language, ours.source.name, ours.problems
        )
        local["kaen"]["notebook"] = ours.attempt(lambda: attach_notebook(ours, page.content or ""))
        return {**context, **local}

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> None:
        key, ours = self._build.stale[page.file.src_uri]
        files = {ours.destination: output.encode(errors="xmlcharrefreplace"), **ours.attachments}
        content = page.content or ""
        anchors, links, resources = references(content)
        if config.theme.custom_dir or config.copyright:  # the author's own HTML around the content
            resources = fetched_by(output)
        sections = page_sections(content, KINDS)
        built = BuiltPage(key, files, ours.problems, sections, anchors, links, resources)
        self._build.keep(page.file.src_uri, ours.destination, built)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self._takeover and self._staging
        build, takeover = self._build, self._takeover
        files, problems = assemble(build, self._staging, takeover)
        problems += takeover.redirects.problems(build.addresses, build.built)
        self._end_build()
        if self._preview:
            self._preview.show(takeover, lambda p: with_banners(build, files, p), problems)
        elif problems:
            report(problems)
            raise Abort(f"Aborted: {len(problems)} to mend. The site's folder was left as it was.")
        elif not (config.strict and self._warnings.get_counts()):
            with build.session.lock():
                # Again, since files may have come while the snippets ran.
                check_destination(takeover.site_dir, build.course.project, dirty=self._dirty)
                publish(files, takeover.site_dir, dirty=self._dirty)
            log.info("Nothing is wrong. The site is in %s", takeover.site_dir)

    @event_priority(-100)
    def on_build_error(self, *, error: Exception) -> None:
        self._end_build()
        # Jinja's missing template is an OSError too, but without a number.
        if isinstance(error, AuthorError) or (isinstance(error, OSError) and error.errno):
            log.debug("The build stopped", exc_info=error)
            reason = explain(error) if isinstance(error, OSError) else error
            raise Abort(f"Aborted: {reason} The site's folder was left as it was.") from error

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        assert self._preview
        self._preview.attach(server, builder)

    def on_shutdown(self) -> None:
        self._end_build()
        self._end_session()

    def _end_build(self) -> None:
        if self._staging and self._takeover:
            shutil.rmtree(self._staging, ignore_errors=True)
            self._takeover.config.site_dir = str(self._takeover.site_dir)
            logging.getLogger("mkdocs").removeHandler(self._warnings)
            self._staging = None

    def _end_session(self) -> None:
        if self._session:
            self._session.runner.close()
            self._session = None
