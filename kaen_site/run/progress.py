"""Waiting for a batch of runs, with a progress bar."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping

from kaen_site.cells import Cell
from kaen_site.language.catalogue import Catalogue
from kaen_site.run.result import Failure, Result
from kaen_site.run.runner import CORES, Run, Runner

LULL = 5  # seconds


def show_progress(runs: list[Run], title: str, visible: bool = True) -> Callable[[], None]:
    """Draw the bar from another thread. Returns a function that waits for the last run."""
    thread = threading.Thread(target=_draw, args=(runs, title), daemon=True)
    if runs and visible:
        thread.start()

    def finish() -> None:
        for run in runs:
            run.ended.wait()
        if thread.is_alive():
            thread.join()

    return finish


def _draw(runs: list[Run], title: str) -> None:
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # its default lock starts a helper process on some systems
    layout = "{desc} {bar:20} {n}/{total} [{elapsed}]{postfix}"
    with tqdm(total=len(runs), desc=title, bar_format=layout) as bar:
        while waiting := [run for run in runs if not (run.outcome or run.cancelled.is_set())]:
            if (ended := len(runs) - len(waiting)) > bar.n:
                bar.n = ended
                bar.set_postfix_str(waiting[0].snippet)
            waiting[0].ended.wait(0.2)
        bar.n = len(runs)
        bar.set_postfix_str("", refresh=False)


def lulls(runs: list[Run]) -> Iterator[None]:
    """Moments to use what has ended: at first, now and then, and whenever a core falls idle."""
    seen, due = 0, 0.0
    while waiting := [run for run in runs if not run.ended.is_set()]:
        if len(waiting) != seen and (len(waiting) < CORES or time.monotonic() > due):
            yield
            seen, due = len(waiting), time.monotonic() + LULL
        waiting[0].ended.wait(0.02)


def run_all(
    runner: Runner,
    snippets: list[str],
    catalogues: dict[str, Catalogue],
    title: str,
    in_pages: Mapping[str, list[Cell]] | None = None,
) -> dict[str, Result | Failure]:
    started = runner.update(snippets, catalogues, in_pages)
    show_progress(started, title)()
    runner.settle(started)
    return {snippet: run.outcome for snippet, run in runner.runs.items() if run.outcome}
