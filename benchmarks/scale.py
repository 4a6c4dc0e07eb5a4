"""Every command, on the benchmark corpus, on ten times that, and on the real course."""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks import corpus
from benchmarks.peers import KAEN, make_cold
from benchmarks.timing import family, previewing, print_table, timed

IDLE_SECONDS = 5


def write_corpus(chapters: int, folder: Path) -> tuple[str, str]:
    """Returns the page and the snippet to edit."""
    corpus.write_kaen(folder, corpus.chapters(chapters))
    timed("kaen accept", folder)
    return "chapter000", "chapter000.py"


def write_course(folder: Path) -> tuple[str, str]:
    timed(f"kaen new {folder.name}", folder.parent)
    return "batchnorm", "batchnorm/four_numbers.py"


def measure(folder: Path, page: str, snippet: str) -> dict[str, str]:
    peak = 0

    def note_memory(pid: int) -> None:
        nonlocal peak
        with suppress(psutil.Error):  # shared pages count once
            peak = max(peak, sum(process.memory_full_info().pss for process in family(pid)))

    def quick(command: str) -> str:
        return f"{median(timed(command, folder) for _ in range(5)):.2f} s"

    found = {}
    make_cold(folder)
    began = time.perf_counter()
    with previewing(KAEN.serve, folder) as preview:
        preview.wait_for(f"/{page}/", lambda html: "</article>" in html)
        found["`mkdocs serve`, empty cache: site up"] = f"{time.perf_counter() - began:.1f} s"
    make_cold(folder)
    found["`mkdocs build`, empty cache"] = f"{timed('mkdocs build', folder, note_memory):.1f} s"
    found["its peak memory, all processes"] = f"{peak / 1e6:.0f} MB"
    found["`mkdocs build`, nothing changed"] = quick("mkdocs build")
    source, times = folder / f"docs/th/{page}.md", []
    for _ in range(5):
        source.write_bytes(source.read_bytes() + b"\nMore.\n")
        times.append(timed("mkdocs build", folder))
    found["`mkdocs build`, one page changed"] = f"{median(times):.2f} s"
    found["`kaen check`"] = f"{timed('kaen check', folder):.1f} s"
    found["`kaen check`, one snippet"] = quick(f"kaen check snippets/{snippet}")
    found["`kaen accept`, nothing changed"] = quick("kaen accept")
    found["`kaen --help`"] = quick("kaen --help")
    found |= measure_preview(folder, page, snippet)
    found["`kaen accept`, one snippet changed"] = f"{timed('kaen accept', folder):.2f} s"
    return found


def measure_preview(folder: Path, page: str, snippet: str) -> dict[str, str]:
    source, code = folder / f"docs/th/{page}.md", folder / "snippets" / snippet
    # Each edit adds to a line: (file, the line's start, what to write, what the page then shows).
    lines = code.read_text("utf-8").split("\n")
    cell = next(line for line in lines if line.startswith(("print(", "table(")))
    edits = {
        "prose saved → page": (source, "\n## ", "\nprose{}x\n\n## ", "prose{}x"),
        "title saved → page": (source, "# ", "# title{}x ", "title{}x"),
        "cheap cell saved → page": (code, cell, f"print('cell' + '{{}}x')\n{cell}", "cell{}x"),
    }
    found = {}
    with previewing(KAEN.serve, folder) as preview:
        preview.wait_for(f"/{page}/", lambda html: "</article>" in html)
        for row, (file, old, new, shown) in edits.items():
            times = []
            for edition in map(str, range(5)):
                time.sleep(1)
                texts = old, new.replace("{}", edition, 1), f"/{page}/", shown.format(edition)
                times.append(preview.edit_to_page(file, *texts))
            found[f"`mkdocs serve`: {row}"] = f"{median(times):.2f} s"
        time.sleep(1)
        processes = family(preview.process.pid)
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        time.sleep(IDLE_SECONDS)
        used = sum(sum(process.cpu_times()[:2]) for process in processes) - before
        found["`mkdocs serve`: CPU while idle"] = f"{used / IDLE_SECONDS:.1%}"
    return found


def main() -> None:
    """Arguments choose among the inputs; the default is all."""
    inputs: dict[str, Callable[[Path], tuple[str, str]]] = {
        "corpus": partial(write_corpus, 10),
        "corpus-x10": partial(write_corpus, 100),
        "course": write_course,
    }
    columns = {}
    for name in sys.argv[1:] or inputs:
        with tempfile.TemporaryDirectory() as base:
            folder = Path(base) / name
            columns[name] = measure(folder, *inputs[name](folder))
    rows = [[row, *(column[row] for column in columns.values())] for row in columns[name]]
    print_table(["", *columns], rows)


if __name__ == "__main__":
    main()
