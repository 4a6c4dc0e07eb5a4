"""The steps of a build, from running the snippets to publishing.

MkDocs builds into a temporary folder, and only the pages that are out of date. The real folder is
touched last, and under `mkdocs build` only if nothing is wrong.
"""

import logging
import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import Files
from mkdocs.utils import CountHandler

from kaen_site.files import digest, explain
from kaen_site.pages.course import read_course
from kaen_site.problems import AuthorError
from kaen_site.render.blocks import KINDS
from kaen_site.report import report
from kaen_site.run.inputs import UNSEEN
from kaen_site.run.progress import lulls, show_progress
from kaen_site.run.runner import Runner
from kaen_site.site.assemble import assemble, common_files, with_banners
from kaen_site.site.build import Build
from kaen_site.site.drawing import Drawing
from kaen_site.site.keys import templates_key
from kaen_site.site.publish import check_destination, publish
from kaen_site.site.receipt import Receipt
from kaen_site.site.session import Session
from kaen_site.site.settings import Settings, project_of
from kaen_site.site.stand_ins import silence_replaced
from kaen_site.site.takeover import Takeover, admit
from kaen_site.transaction import Content

if TYPE_CHECKING:
    from kaen_site.site.preview import Preview

log = logging.getLogger("mkdocs.plugins.kaen")


class Builder:
    """It lasts across the builds of a `mkdocs serve`."""

    def __init__(
        self,
        *,
        preview: "Preview | None" = None,
        dirty: bool = False,
        receipt: Receipt | None = None,
        runner: Runner | None = None,
    ) -> None:
        self.preview, self._dirty, self._receipt = preview, dirty, receipt
        self._session = Session(runner, preview=False) if runner else None
        self._takeover: Takeover | None = None
        self._staging: Path | None = None
        self._is_ahead = False

    def admit(self, config: MkDocsConfig) -> None:
        if self._takeover is None or self._takeover.config is not config:
            admit(config)
            silence_replaced(config)

    def start(self, config: MkDocsConfig, settings: Settings) -> None:
        if self._is_ahead:
            return
        project = project_of(config, settings, drafts=self.preview is not None)
        live = self.preview is not None and self.preview.live
        if self._takeover is None or self._takeover.config is not config:
            self._takeover = Takeover(config, project)
        if self._session is None or not self._session.serves(project):
            self._end_session()
            self._session = Session(Runner(project, live=live), preview=self.preview is not None)
        with self._session.lock():  # which also finds a read-only cache before anything runs
            if not self.preview:
                check_destination(self._takeover.site_dir, project, dirty=self._dirty)
        self._warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._staging = Path(tempfile.mkdtemp(prefix="kaen-"))
        config.site_dir = str(self._staging)

        self._course = course = read_course(project, KINDS)
        runner = self._session.runner
        if self.preview:
            self.preview.prepare(runner, course.included)
        started = runner.update(course.quoted, course.catalogues, course.in_pages)
        finish = show_progress(started, "Running snippets", log.isEnabledFor(logging.INFO))
        self._templates = templates_key(self._takeover.look.own_folders)
        self._common = common_files(course, self._takeover, self._templates)
        if self.preview and live:
            self.preview.wait_briefly(started)
        elif started:
            for _ in lulls(started) if self._takeover.key else ():
                self._draw_ahead(config)
            finish()
            runner.settle(started)

    def _draw_ahead(self, config: MkDocsConfig) -> None:
        """A pass over the pages whose snippets have ended, which the real one finds up to date."""
        self._is_ahead = True
        logging.disable(logging.WARNING)  # the real pass says it all again
        try:
            mkdocs_build(config)
        finally:
            logging.disable(logging.NOTSET)
            self._is_ahead = False

    def choose_pages(self, files: Files, config: MkDocsConfig) -> Files:
        assert self._takeover and self._session
        takeover, templates = self._takeover, self._templates
        key = takeover.key and digest(takeover.key, templates)
        build = Build(self._course, self._session, files, config, takeover.nav, key, self._is_ahead)
        for name in build.menus.omitted() if takeover.warns_of_omitted else ():
            log.warning("%s is not in `nav`.", name)
        self.drawing = Drawing(build, takeover, templates)
        return build.files

    def finish(self, config: MkDocsConfig) -> None:
        if self._is_ahead:
            return
        assert self._takeover and self._staging
        build, takeover, staging = self.drawing.build, self._takeover, self._staging
        files, problems = assemble(build, self._common, staging, takeover)
        problems += takeover.redirects.problems(build.addresses, build.built)
        self._end_build()
        if self.preview:
            self.preview.show(takeover, lambda p: with_banners(build, files, p), problems)
        elif problems:
            report(problems)
            raise Abort(f"Aborted: {len(problems)} to mend. The site's folder was left as it was.")
        elif not (config.strict and self._warnings.get_counts()):
            self._publish(files, takeover.site_dir, staging)

    def _publish(self, files: dict[str, Content], folder: Path, staging: Path) -> None:
        session, project = self.drawing.build.session, self._course.project
        is_blind = any(UNSEEN in run.inputs for run in session.runner.runs.values())
        with session.lock():
            # Again, since files may have come while the snippets ran.
            check_destination(folder, project, dirty=self._dirty)
            publish(files, folder, dirty=self._dirty)
            # A warning must be given again by the next build.
            if self._receipt and not is_blind and not self._warnings.get_counts():
                self._receipt.keep(folder, scratch=(staging, project.cache))
        log.info("Nothing is wrong. The site is in %s", folder)

    def fail(self, error: Exception) -> None:
        self._end_build()
        # Jinja's missing template is an OSError too, but without a number.
        if isinstance(error, AuthorError) or (isinstance(error, OSError) and error.errno):
            log.debug("The build stopped", exc_info=error)
            reason = explain(error) if isinstance(error, OSError) else error
            raise Abort(f"Aborted: {reason} The site's folder was left as it was.") from error

    def close(self) -> None:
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
