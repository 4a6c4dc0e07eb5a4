"""Running a snippet's cells in this process, which exists for that alone."""

import os
import resource
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from kaen_site.cells import Cell, split_cells
from kaen_site.files import read_text
from kaen_site.problems import AuthorError
from kaen_site.run.job import MEMORY_LIMIT, Job
from kaen_site.run.result import CellResult, Failure, Result
from kaen_site.run.worker.figures.gallery import Gallery
from kaen_site.run.worker.labels import Translator
from kaen_site.run.worker.listings import sort_listings
from kaen_site.run.worker.manners import Manners
from kaen_site.run.worker.outputs import Outputs
from kaen_site.run.worker.rounding import keep_typed_numbers, rounded
from kaen_site.run.worker.seeds import Seeds
from kaen_site.run.worker.tracker import Tracker
from kaen_site.run.worker.values import collect_values
from kaen_site.run.worker.workbooks import collect_workbooks

_ADVICE: dict[type[BaseException], str] = {
    AssertionError: "Mend the code, or change the claim and the text that rests on it.",
    SystemExit: "A snippet must run to its end: remove the exit.",
    EOFError: "Nobody can type into a snippet: replace input() with a value.",
    MemoryError: f"A snippet may use {MEMORY_LIMIT // 2**30} GB of memory: work in smaller pieces.",
    Warning: "Warnings fail the build: mend the cause, or handle the warning in the snippet.",
}


def execute(job: Job, report: Callable[[object], None]) -> Result | Failure:
    """Run the job. `report` hears of each input as the snippet comes to depend on it."""
    namespace = _prepare_process(job)
    seeds = Seeds()
    tracker = Tracker(job, report)
    translators = [Translator(catalogue) for catalogue in job.catalogues.values()]
    labels = {translator.language: translator.asked for translator in translators}
    gallery = Gallery(translators, job.is_repeat, job.earlier)
    outputs = Outputs(job, tracker, gallery)
    thread_errors: list[BaseException] = []
    threading.excepthook = lambda failed: thread_errors.append(failed.exc_value or SystemExit())
    cell = None
    try:
        tracker.start()
        gallery.when_shown(outputs.take_figures)
        manners = Manners(job, tracker, outputs, gallery)
        cells = []
        for cell in job.cells or _read_cells(job.snippet):
            with rounded(job.rounding):
                manners.run(cell)
            if thread_errors:
                raise thread_errors[0]
            cells.append(CellResult(cell.name, cell.code, outputs.take(), tracker.take_imports()))
        cell = None
        modules = tracker.finish()
        books, files = collect_workbooks(namespace, translators)
        values, dicts = collect_values(namespace)
        read, unseeded = tracker.data_files(), seeds.drew_without_one()
        found = cells, values | books, files, labels, modules, read, unseeded, dicts
        return Result(*found, is_draft=gallery.has_borrowed)
    except BaseException as error:
        tracker.finish()
        return replace(_explain(error, job, cell), labels=labels, page=cell.page if cell else "")


def _prepare_process(job: Job) -> dict[str, object]:
    os.chdir(job.root)
    sys.path[:0] = [str(job.snippet.parent), str(job.root)]
    sys.argv = [str(job.snippet)]
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = str(job.snippet)
    sort_listings()
    if job.rounding != "nearest":
        keep_typed_numbers()
    if job.clock_shift:
        import time_machine

        time_machine.travel(time.time() + job.clock_shift).start()
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    warnings.resetwarnings()
    warnings.simplefilter("error")
    # These say nothing about the result, and a library's next version must not fail CI with them.
    for harmless in (DeprecationWarning, PendingDeprecationWarning, FutureWarning, ResourceWarning):
        warnings.simplefilter("ignore", harmless)
    warnings.filterwarnings("ignore", ".*invalid escape sequence", SyntaxWarning)  # as up to 3.11
    return vars(main)


def _read_cells(snippet: Path) -> list[Cell]:
    try:
        return split_cells(read_text(snippet), snippet.suffix)
    except ValueError as error:
        raise AuthorError(str(error)) from error


def _explain(error: BaseException, job: Job, cell: Cell | None) -> Failure:
    report = traceback.TracebackException.from_exception(error)
    file = str(job.root / cell.page if cell and cell.page else job.snippet)
    ours = [frame.filename == file for frame in report.stack]
    del report.stack[: ours.index(True) if any(ours) else len(ours)]
    lines = [frame.lineno for frame in report.stack if frame.filename == file]
    if isinstance(error, SyntaxError) and error.filename == file:
        lines.append(error.lineno)
    line = lines[-1] if lines else cell.line if cell else None
    place = f'In cell "{cell.name}": ' if cell and cell.name and not cell.page else ""
    if job.snippet.suffix == ".ipynb" and not job.cells:
        # Line numbers count the notebook's code, and mean nothing in its JSON.
        if cell and line and (code := cell.code.split("\n")[line - cell.line :]):
            place += f"At `{code[0].strip()}`: "
        line, report.stack[:] = None, [f for f in report.stack if f.filename != str(job.snippet)]
    if isinstance(error, AuthorError):
        return Failure(f"{place}{error}", line)
    summary = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(":. ")
    advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), "")
    details = "".join(report.format()).replace(f"{job.root}{os.sep}", "")
    return Failure(f"{place}{summary[:300]}. {advice}".strip(), line, details[-4000:])
