"""Deciding which snippets must run, and running them in parallel."""

import os
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from kaen_site.assets import fonts
from kaen_site.cells import Cell
from kaen_site.files import digest, digest_files, explain
from kaen_site.language.catalogue import Catalogue
from kaen_site.problems import AuthorError
from kaen_site.project import Project
from kaen_site.run.cache import Entry, RunCache
from kaen_site.run.inputs import (
    FOLDER,
    UNSEEN,
    WRITTEN,
    Fingerprints,
    Inputs,
    changed_since,
    installed_versions,
    worker_code,
)
from kaen_site.run.job import Job, Rounding
from kaen_site.run.result import Failure, Result

if TYPE_CHECKING:
    from kaen_site.run.interpreter import Interpreter

# One thread, hash seed, time zone and terminal make results repeat.
ENVIRONMENT = {
    **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONOPTIMIZE": "",  # it would drop the assertions that guard a lesson's claims
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8",
    "TZ": "UTC",
    **{"COLUMNS": "80", "LINES": "24", "TERM": "dumb", "NO_COLOR": "1", "FORCE_COLOR": ""},
    **{"LC_ALL": "C", "LANG": "C", "LANGUAGE": ""},
    "SOURCE_DATE_EPOCH": "315532800",  # for the date in a saved figure; zip files start in 1980
    # A tqdm bar shows its start and its end, and no times.
    "TQDM_BAR_FORMAT": "{l_bar}{bar}| {n_fmt}/{total_fmt}{postfix}",
    **{"TQDM_MININTERVAL": "1e9", "TQDM_MAXINTERVAL": "1e9", "TQDM_NCOLS": "60"},
    "MPLBACKEND": "svg",
}
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# One more than the cores: short runs then get past long ones, and no core idles at the end.
WORKERS = min(CORES + 1, 8)
QUICK = 1.0  # seconds; a longer run gains too little from a draft to be made twice


@dataclass(eq=False)
class Run:
    snippet: str
    seconds: float  # how long it took, or until then how long it took last time
    inputs: Inputs = field(default_factory=dict)
    cells: list[Cell] | None = None  # if pages hold them
    earlier: Result | None = None  # for a draft to borrow from
    outcome: Result | Failure | None = None  # None until it ends
    digest: str = ""
    ended: threading.Event = field(default_factory=threading.Event)
    cancelled: threading.Event = field(default_factory=threading.Event)

    def paths_read(self) -> list[str]:
        """Files and listings. That a folder on the way to them exists says nothing more."""
        inputs = self.inputs.copy().items()
        return [
            name
            for (kind, name), state in inputs
            if kind in ("file", "listing") and state != FOLDER
        ]

    def rewrites_its_input(self) -> bool:
        return any((WRITTEN, name) in self.inputs for name in self.paths_read())

    def end(self, outcome: Result | Failure, outcome_digest: str) -> None:
        self.digest, self.outcome = outcome_digest, outcome
        self.ended.set()


class Runner:
    """Holds one current run per snippet. It lasts across the builds of a `mkdocs serve`."""

    def __init__(
        self,
        project: Project,
        *,
        live: bool = False,
        reuse: bool = True,
        store: bool = True,
        environment: Mapping[str, str] | None = None,
        clock_shift: float = 0,
        rounding: Rounding = "nearest",
    ) -> None:
        """With `live`, an author is waiting: quick runs go first, and may end in a draft."""
        self.project, self._live = project, live
        self.runs: dict[str, Run] = {}
        self.on_end: Callable[[Run], None] = lambda run: None
        self._reuse, self._store = reuse, store
        self._clock_shift, self._rounding = clock_shift, rounding
        self._environment = {**os.environ, **ENVIRONMENT, **(environment or {})}
        self._catalogues: dict[str, Catalogue] = {}
        self._threads: list[threading.Thread] = []

    @cached_property
    def versions(self) -> str:
        return versions_for(self.project)

    @cached_property
    def _cache(self) -> RunCache:
        return RunCache(self.project.cache / "runs", self.versions)

    @cached_property
    def interpreter(self) -> "Interpreter":
        from kaen_site.run.interpreter import Interpreter

        return Interpreter(self._environment, self.project.languages, self._live)

    def update(
        self,
        snippets: Iterable[str],
        catalogues: dict[str, Catalogue],
        in_pages: Mapping[str, list[Cell]] | None = None,
    ) -> list[Run]:
        """Bring `runs` up to date, cancelling what is outdated. Returns the new runs."""
        self._catalogues, self._in_pages = catalogues, in_pages or {}
        # Without its lines, which an edit of the prose above it moves.
        self._code = {
            ("code", snippet): digest(*(repr(replace(cell, line=0)) for cell in cells))
            for snippet, cells in self._in_pages.items()
        }
        now = Fingerprints(self.project.root, self._environment, self._code)
        before, self.runs = self.runs, {}
        started = []
        for snippet in snippets:
            held = before.get(snippet)
            is_refuted = bool(held and held.cancelled.is_set())
            if held and not is_refuted and self._is_current(held.inputs, held.outcome, now):
                run = before.pop(snippet)
            elif (
                run := self._look_up(snippet, now, self._live and not is_refuted)
            ).outcome is None:
                started.append(run)
            self.runs[snippet] = run
        for run in before.values():
            run.cancelled.set()
        self._began = time.time()
        self._start(sorted(started, key=lambda run: run.seconds, reverse=not self._live))
        return started

    def settle(self, ended: list[Run]) -> None:
        """Run again, one by one, those whose inputs changed meanwhile, or may have.

        Another snippet's compiled code or child process may have written them.
        """
        if not ended:
            return
        is_blind = len(ended) > 1 and any(UNSEEN in run.inputs for run in ended)
        is_touched = is_blind and changed_since(self._began, self.project.root)
        now = Fingerprints(self.project.root, self._environment, self._code)
        for snippet, run in self.runs.items():
            is_suspect = is_touched and UNSEEN in run.inputs and not run.rewrites_its_input()
            if is_suspect or not self._is_current(run.inputs, run.outcome, now):
                self.runs[snippet] = again = self._new_run(snippet, run.seconds)
                self._work(self.interpreter, deque([again]))

    def files_written(self, snippet: str) -> set[str]:
        """By its present run or, if it has none, by the last one on record."""
        known = self.runs.get(snippet) or next(self._cache.entries(snippet), None)
        return {name for kind, name in known.inputs.copy() if kind == WRITTEN} if known else set()

    def warm_up(self) -> None:
        """Have the fork server ready before a run needs it."""
        with suppress(AuthorError):  # the first run will tell of it
            self.interpreter.start()

    def forget_unseen(self) -> None:
        """Drop the finished runs whose inputs are unknown, since any change may outdate them."""
        self.runs = {
            snippet: run
            for snippet, run in self.runs.items()
            if run.outcome is None or (run.inputs and UNSEEN not in run.inputs)
        }

    def close(self) -> None:
        for run in self.runs.values():
            run.cancelled.set()
        for thread in self._threads:
            thread.join()
        if "interpreter" in vars(self):
            self.interpreter.close()

    def _is_current(
        self, inputs: Inputs, outcome: Result | Failure | None, now: Fingerprints
    ) -> bool:
        if UNSEEN in inputs:
            # A run that rewrites its own input would otherwise outdate itself for ever.
            inputs = {
                key: state
                for key, state in inputs.copy().items()
                if (WRITTEN, key[1]) not in inputs
            }
        labels = outcome.labels if outcome else {}
        return now.match(inputs) and all(
            self._catalogues[language].translate(label) == translation
            for language, asked in labels.items()
            for label, translation in asked.items()
        )

    def _look_up(self, snippet: str, now: Fingerprints, may_draft: bool) -> Run:
        newest = None
        for entry in self._cache.entries(snippet):
            if self._reuse and self._is_current(entry.inputs, entry.result, now):
                run = Run(snippet, entry.seconds, entry.inputs)
                run.end(entry.result, entry.digest)
                return run
            newest = newest or entry
        run = self._new_run(snippet, newest.seconds if newest else 0.0)
        if may_draft and newest and run.seconds < QUICK:
            run.earlier = newest.result if self._is_current({}, newest.result, now) else None
        return run

    def _new_run(self, snippet: str, seconds: float) -> Run:
        code = {key: self._code[key] for key in [("code", snippet)] if key in self._code}
        return Run(snippet, seconds, code, self._in_pages.get(snippet))

    def _start(self, runs: list[Run]) -> None:
        # Each batch has threads of its own, so that an edit never waits behind earlier long runs.
        queue = deque(runs)
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        for _ in runs[:WORKERS]:
            thread = threading.Thread(
                target=self._work, args=(self.interpreter, queue), daemon=True
            )
            thread.start()
            self._threads.append(thread)

    def _work(self, interpreter: "Interpreter", queue: deque[Run]) -> None:
        while True:
            try:
                run = queue.popleft()
            except IndexError:
                return
            if run.cancelled.is_set():
                continue
            self._execute(interpreter, run)
            if not run.cancelled.is_set():
                self.on_end(run)
            if isinstance(run.outcome, Result) and run.outcome.is_draft:
                self._prove(interpreter, run)

    def _prove(self, interpreter: "Interpreter", draft: Run) -> None:
        """Run again, drawing every figure. If that differs, the next build drops the draft."""
        if draft.cancelled.wait(0.1):  # the page goes first
            return
        proof = Run(draft.snippet, 0.0, draft.inputs.copy(), draft.cells, cancelled=draft.cancelled)
        self._execute(interpreter, proof)
        agrees = proof.inputs == draft.inputs and repr(proof.outcome) == repr(draft.outcome)
        if not agrees and not draft.cancelled.is_set():
            draft.cancelled.set()
            self.on_end(proof)

    def _execute(self, interpreter: "Interpreter", run: Run) -> None:
        project, began = self.project, time.monotonic()
        places = project.root, project.docs, project.snippets / run.snippet, project.library
        conditions = self._clock_shift, self._rounding, run.earlier
        job = Job(*places, self._catalogues, run.cells, *conditions)
        try:
            outcome = interpreter.run(job, project.timeout, run.inputs, run.cancelled)
            run.seconds = time.monotonic() - max(began, interpreter.ready_since)
            key = digest(repr(run.inputs), pickle.dumps(outcome))
            may_keep = self._store and UNSEEN not in run.inputs
            if may_keep and isinstance(outcome, Result) and not outcome.is_draft:
                self._cache.add(run.snippet, Entry(run.inputs, outcome, key, run.seconds))
        except Exception as error:  # such as a full disk; whoever waits must still be told
            reason = explain(error) if isinstance(error, OSError) else repr(error)
            outcome, key = Failure(f"The run could not be made: {reason}"), digest(reason)
        run.end(outcome, key)


def versions_for(project: Project) -> str:
    """A digest of what every run of this project depends on."""
    places = project.relative(project.library), os.environ.get("PYTHONPATH", "")
    return digest(
        installed_versions(),
        digest_files(worker_code()),
        fonts.VERSION,
        *places,
        *project.languages,
    )
