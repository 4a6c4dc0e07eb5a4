"""kaen beside stock MkDocs-Material + markdown-exec and Sphinx + MyST-NB, interleaved."""

import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks import corpus
from benchmarks.corpus import CELL_MARK, FIGURE_MARK, PROSE_MARK, Chapter
from benchmarks.timing import Preview, previewing, print_table, timed

COLD, AGAIN = "Cold build", "Rebuild, nothing changed"
PROSE, CELL = "Prose saved → fresh page served", "Cheap cell saved → fresh page served"
FIGURE = "Changed figure saved → fresh page served"
GOALS = {
    COLD: "3.5×, or within 15% of the snippets' own time",
    AGAIN: "within 25% of an empty MkDocs",
    PROSE: "15×",
    CELL: "6×",
    FIGURE: "none",
}
COLD_ROUNDS, WARM_ROUNDS = 7, 9
EMPTY = "MkDocs with no page, theme or plugin"
ALONE = {
    "The snippets alone, a `python` each": f"python {Path(__file__).with_name('alone.py')} apart",
    "The snippets alone, sharing their imports": f"python {Path(__file__).with_name('alone.py')}",
}
PAGE = "docs/th/chapter000.md"


@dataclass(frozen=True)
class Tool:
    name: str
    write: Callable[[Path, list[Chapter]], None]
    build: str
    rebuild: str
    serve: str
    address: str  # of PAGE
    cell_file: str = PAGE


_SERVE = "mkdocs serve -a 127.0.0.1:{port}"
# Not with -j: its workers race to create the cache's database, and the build crashes.
_SPHINX = "sphinx-build -q docs _build/html"
KAEN = Tool(
    *("kaen", corpus.write_kaen, "mkdocs build", "mkdocs build", _SERVE),
    *("/chapter000/", "snippets/chapter000.py"),
)
PEERS = [
    # --dirty is its quickest, though it leaves the menu and the search index incomplete.
    Tool(
        *("Stock MkDocs", corpus.write_stock, "mkdocs build", "mkdocs build --dirty"),
        *(f"{_SERVE} --dirty", "/th/chapter000/"),
    ),
    Tool(
        *("Sphinx + MyST-NB", corpus.write_sphinx, _SPHINX, _SPHINX),
        *("sphinx-autobuild -q --port {port} docs _build/html", "/th/chapter000.html"),
    ),
]


def make_cold(folder: Path) -> None:
    for made in (".cache", "site", "_build"):
        shutil.rmtree(folder / made, ignore_errors=True)


def time_edits(tool: Tool, folder: Path, preview: Preview, edition: int) -> dict[str, float]:
    """One edit of each kind. Editions count up from 1."""
    seconds = {}
    for row, file, mark, shown in (
        (PROSE, PAGE, PROSE_MARK, PROSE_MARK.format(edition)),
        (CELL, tool.cell_file, CELL_MARK, f"product {edition * 1009}"),
        (FIGURE, tool.cell_file, FIGURE_MARK, f"curve {edition * 1013}"),
    ):
        # The pause varies, so that no tool's polling falls into step with the edits.
        time.sleep(1.1 + edition * 0.137 % 0.5)
        old, new = mark.format(edition - 1), mark.format(edition)
        seconds[row] = preview.edit_to_page(folder / file, old, new, tool.address, shown)
    return seconds


def measure(base: Path) -> dict[tuple[str, str], list[float]]:
    course = corpus.chapters(10)
    folders = {tool: base / str(number) for number, tool in enumerate([KAEN, *PEERS])}
    times = defaultdict(list)
    corpus.write_nothing(base / "empty")
    for tool, folder in folders.items():
        tool.write(folder, course)
        if tool is KAEN:
            timed("kaen accept", folder)
        timed(tool.build, folder)  # not counted: it fills Python's bytecode cache
    for _ in range(COLD_ROUNDS):
        for tool, folder in folders.items():
            make_cold(folder)
            times[COLD, tool.name].append(timed(tool.build, folder))
        for name, command in ALONE.items():
            times[COLD, name].append(timed(command, folders[KAEN]))
    for _ in range(WARM_ROUNDS):
        for tool, folder in folders.items():
            times[AGAIN, tool.name].append(timed(tool.rebuild, folder))
        times[AGAIN, EMPTY].append(timed("mkdocs build", base / "empty"))
    with ExitStack() as servers:
        previews = {}
        for tool, folder in folders.items():
            previews[tool] = servers.enter_context(previewing(tool.serve, folder))
            previews[tool].wait_for(tool.address, lambda page: "product 0" in page)
        for edition in range(1, WARM_ROUNDS + 1):
            for tool, folder in folders.items():
                for row, seconds in time_edits(tool, folder, previews[tool], edition).items():
                    times[row, tool.name].append(seconds)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as base:
        times = measure(Path(base))
    rows = []
    for row, goal in GOALS.items():
        ours, *theirs = (median(times[row, tool.name]) for tool in (KAEN, *PEERS))
        figures = [f"{seconds:.3g} s" for seconds in (ours, *theirs)]
        rows.append([row, *figures, f"{min(theirs) / ours:.1f}×", goal])
    names = [tool.name for tool in (KAEN, *PEERS)]
    print_table(["Wall time, median", *names, "Against the fastest", "Goal"], rows)
    print()
    floors = [(COLD, name) for name in ALONE] + [(AGAIN, EMPTY)]
    rows = []
    for row, name in floors:
        ours, floor = median(times[row, KAEN.name]), median(times[row, name])
        rows.append([name, f"{floor:.3g} s", f"{row}: {ours / floor - 1:+.0%}"])
    print_table(["Without kaen", "Wall time, median", "kaen beside it"], rows)


if __name__ == "__main__":
    main()
