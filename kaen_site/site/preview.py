"""`mkdocs serve`: rebuilding when a file changes or a run ends, and never stopping on a fault."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mkdocs.livereload import LiveReloadServer

from kaen_site.files import files_under
from kaen_site.problems import Problem
from kaen_site.report import report
from kaen_site.run.inputs import UNSEEN, WRITTEN
from kaen_site.run.runner import Run, Runner
from kaen_site.site.takeover import Takeover
from kaen_site.site.theme import WEB
from kaen_site.site.watcher import Watcher
from kaen_site.transaction import Content, change_files

log = logging.getLogger("mkdocs.plugins.kaen")

# Seconds without a change before a build starts. One save is several events, unless it is over.
SETTLE, AFTER_SAVE = 0.015, 0.002
PATIENCE = 0.5  # seconds


class Preview:
    def __init__(self, *, live: bool) -> None:
        self.live = live
        self._watcher = Watcher(self._on_change)
        self._published: dict[str, Content] = {}
        self._problems: list[Problem] = []
        self._changed = threading.Event()
        self._runner: Runner | None = None
        self._awaited: set[Run] = set()  # those that the build under way will show

    def prepare(self, runner: Runner, included: set[Path]) -> None:
        """Called as each build begins."""
        self._included = included
        if runner is not self._runner:
            self._runner, runner.on_end = runner, self._on_end
            if self.live:
                runner.warm_up()
        if self._changed.is_set():
            self._changed.clear()
            runner.forget_unseen()

    def wait_briefly(self, runs: list[Run]) -> None:
        """Give quick runs a moment, so that the page reloads once and not twice."""
        deadline = time.monotonic() + PATIENCE
        self._awaited = {run for run in runs if run.seconds < PATIENCE}
        for run in self._awaited:
            run.ended.wait(max(deadline - time.monotonic(), 0))
        # The build looks at the runs after this, so it misses none that ended without waking it.
        self._awaited = {run for run in runs if run.ended.is_set()}

    def show(
        self,
        takeover: Takeover,
        site_with: Callable[[list[Problem]], dict[str, Content]],
        problems: list[Problem],
    ) -> None:
        self._takeover, self._site_with = takeover, site_with
        files = site_with(problems)
        changed = {name: new for name, new in files.items() if self._published.get(name) != new}
        change_files(takeover.site_dir, changed, self._published.keys() - files.keys())
        self._published = files
        report([problem for problem in problems if problem not in self._problems])
        self._problems = problems

    def attach(self, server: LiveReloadServer, builder: Callable[..., None]) -> None:
        # The stock observer polls twice a second; this one is told by the system.
        observer: Any = self._watcher
        self._server, server.observer, server.build_delay = server, observer, SETTLE
        server.builder = lambda: self._rebuild(builder)
        assert self._runner
        server.watch(str(self._runner.project.root))
        self._settings = self._read_settings()
        self._watch()

    def _rebuild(self, builder: Callable[..., None]) -> None:
        try:
            # Loading the settings again would cost more than drawing a page.
            settings = self._read_settings()
            builder(self._takeover.config if settings == self._settings else None)
            self._settings = settings
        except (Exception, SystemExit) as error:
            log.debug("The build stopped", exc_info=True)
            # A template's error knows its place. For any other, the terminal has the details.
            path, line = getattr(error, "filename", None), getattr(error, "lineno", None)
            message = f"The build stopped, so this page is out of date. See the terminal. {error}"
            problem = Problem(str(path or "mkdocs.yml"), line, message)
            with suppress(OSError):  # a full disk has no room for the banner either
                self.show(self._takeover, self._site_with, [problem])
        self._watch()

    def _read_settings(self) -> list[bytes]:
        assert self._runner
        files = [
            *self._runner.project.root.glob("*.y*ml"),
            Path(self._takeover.config.config_file_path),
        ]
        return [file.read_bytes() for file in files]

    def _watch(self) -> None:
        assert self._runner
        project, config = self._runner.project, self._takeover.config
        self._sources = [project.docs, project.snippets, project.library, WEB, *self._included]
        self._sources += [*self._takeover.look.own_folders, *map(Path, config.watch)]
        read = {name for run in self._runner.runs.values() for name in run.paths_read()}
        # The system tells of a change where the file really lies, not where a link to it does.
        files = (*files_under(project.docs), *(project.root / name for name in read))
        real = {file: os.path.realpath(file) for file in files if os.path.lexists(file)}
        self._known = set(real.values())
        self._linked = {target for file, target in real.items() if target != str(file)}
        if self._watcher.cover(project.root, self._sources, read | self._linked):
            self._watcher.wake()  # something may have changed before it was watched

    def _on_change(self, path: Path, is_written: bool) -> None:
        assert self._runner
        root, runs = self._runner.project.root, list(self._runner.runs.values())
        name, folder = (self._runner.project.relative(p) for p in (path, path.parent))
        if any((WRITTEN, name) in run.inputs and ("file", name) in run.inputs for run in runs):
            return
        if (
            any(path.is_relative_to(source) for source in self._sources)
            or str(path) in self._linked
            or (path.parent == root and path.suffix in (".yml", ".yaml"))
            or any(_concerns(run, name, folder) for run in runs)
        ):
            self._changed.set()
            self._server.build_delay = AFTER_SAVE if is_written and self._is_whole(path) else SETTLE
            self._watcher.wake()

    def _is_whole(self, path: Path) -> bool:
        """Some editors save by way of a file of their own, or by emptying the file first."""
        with suppress(OSError):
            return str(path) in self._known and path.stat().st_size > 0
        return False

    def _on_end(self, run: Run) -> None:
        if run not in self._awaited:
            self._watcher.wake()


def _concerns(run: Run, name: str, folder: str) -> bool:
    if (WRITTEN, name) in run.inputs:
        return False
    if UNSEEN in run.inputs or ("listing", folder) in run.inputs:
        return True
    return any(read == name or read.startswith(f"{name}/") for read in run.paths_read())
