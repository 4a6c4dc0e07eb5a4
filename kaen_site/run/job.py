"""What a worker is asked to do, and the limits that it works within."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kaen_site.cells import Cell
from kaen_site.language.catalogue import Catalogue
from kaen_site.run.result import Result

OUTPUT_LIMIT = 100_000  # bytes of text left on the screen
RAW_LIMIT = 5_000_000  # with what was overwritten
TOO_MUCH_OUTPUT = f"Stopped at the limit of {OUTPUT_LIMIT:,} bytes of output. Print less."
MEMORY_LIMIT = 2 * 2**30  # bytes of address space, per process, on Linux

Rounding = Literal["nearest", "up", "down"]


@dataclass(frozen=True)
class Job:
    root: Path
    docs: Path
    snippet: Path
    library: Path
    catalogues: dict[str, Catalogue]
    cells: list[Cell] | None = None  # of a snippet that pages hold
    clock_shift: float = 0  # seconds; shows up a snippet that reads the time
    rounding: Rounding = "nearest"
    earlier: Result | None = None  # lends its drawing to a figure with the same marks

    @property
    def is_repeat(self) -> bool:
        return bool(self.clock_shift)
