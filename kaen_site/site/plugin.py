"""The MkDocs plugin. It hands MkDocs' events to a `Builder`, if there is anything to build."""

import gc
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click
from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from kaen_site.site.receipt import Receipt
from kaen_site.site.settings import Settings, project_of, settings_key

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from kaen_site.site.builder import Builder

log = logging.getLogger("mkdocs.plugins.kaen")


class KaenPlugin(BasePlugin[Settings]):
    _builder: "Builder"
    _command, _dirty = "build", False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # What is imported stays. Collecting it, also at exit, is a tenth of a warm build.
        gc.freeze()
        self._command, self._dirty = command, dirty

    @event_priority(1000)
    def _admit(self, config: MkDocsConfig) -> None:
        if not hasattr(self, "_builder"):
            self._builder = self._new_builder(config)
        self._builder.admit(config)

    def _new_builder(self, config: MkDocsConfig) -> "Builder":
        """Each import comes as late as it can, since loading kaen is most of a quick build."""
        # `serve --clean` calls itself a build, and only click knows of --no-livereload.
        invoked = click.get_current_context(silent=True)
        preview = receipt = runner = None
        if self._command == "serve" or (invoked and invoked.info_name == "serve"):
            from kaen_site.site.preview import Preview

            preview = Preview(live=invoked.params.get("livereload", True) if invoked else True)
        elif invoked and invoked.info_name == "build" and (key := settings_key(config)):
            project = project_of(config, self.config)
            places = config.config_file_path, config.docs_dir, config.site_dir
            flags = self._dirty, log.isEnabledFor(logging.WARNING)  # -q leaves warnings uncounted
            receipt = Receipt(project.cache, (key, places, flags))
            if receipt.holds():
                log.info("Nothing has changed. The site is in %s", config.site_dir)
                invoked.exit()
            receipt.listen()
            from kaen_site.run.runner import Runner

            runner = Runner(project)
            runner.warm_up()
        from kaen_site.site.builder import Builder

        gc.freeze()
        return Builder(preview=preview, dirty=self._dirty, receipt=receipt, runner=runner)

    @event_priority(-100)
    def _start(self, config: MkDocsConfig) -> None:
        self._builder.start(config, self.config)

    on_config = CombinedEvent(_admit, _start)

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return self._builder.choose_pages(files, config)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._builder.drawing.markdown(page)

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        return self._builder.drawing.content(page, html)

    def on_env(self, env: Environment, /, **_: object) -> Environment:
        return self._builder.drawing.environment(env)

    def on_template_context(self, context: TemplateContext, /, **_: object) -> Any:
        return {**context, **self._builder.drawing.shared_context()}

    @event_priority(-100)
    def on_post_template(self, output: str, /, *, template_name: str, **_: object) -> None:
        self._builder.drawing.keep_template(template_name, output)

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: object) -> Any:
        return {**context, **self._builder.drawing.page_context(page)}

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> None:
        self._builder.drawing.keep_page(page, output)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._builder.finish(config)

    @event_priority(-100)
    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "_builder"):
            self._builder.fail(error)

    def on_serve(
        self, server: "LiveReloadServer", /, *, builder: Callable[..., None], **_: object
    ) -> None:
        assert self._builder.preview
        self._builder.preview.attach(server, builder)

    def on_shutdown(self) -> None:
        if hasattr(self, "_builder"):
            self._builder.close()
            del self._builder
