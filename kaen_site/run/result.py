"""What a snippet's run gives: its cells' text and figures, and its values."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from kaen_site.files import Json
from kaen_site.problems import AuthorError, suggest

# Every label that a run looked up, by language; None where the catalogue lacks it.
Labels = dict[str, dict[str, str | None]]

LOG_SCALE = " (log)"  # ends the name of a series on a log axis
BEYOND_CELLS = "(beyond the cells)"  # in a workbook's value, the key of all else that it holds
FIGURE_ID = "kaen-figure-id-"  # starts the ids in an SVG; a page makes them unique


class DictNumber(NamedTuple):
    place: int


@dataclass(frozen=True)
class Figure:
    held: dict[str, Json]  # what the accepted file keeps
    plotted: dict[str, Json]  # what an accepted file of format 1 kept
    svg: dict[str, str]  # by language
    # From a repeat only: the floats that `held` sums up, and a small picture.
    numbers: bytes = b""
    pixels: bytes = b""


@dataclass(frozen=True)
class Rich:
    media: str  # a media type, or "table"
    data: str | bytes
    held: Json  # for the gate: its lines, or an image's record
    plain: str  # what Python itself would print
    size: dict[str, Json] = field(default_factory=dict)  # an image's width and height, if given


Output = str | Figure | Rich


@dataclass(frozen=True)
class CellResult:
    name: str  # empty for a cell without one
    code: str
    outputs: list[Output]  # in the order in which they appeared
    imports: list[str]  # top-level packages that this cell, or local code it called, imported

    @property
    def text(self) -> str:
        return "".join(output for output in self.outputs if isinstance(output, str))

    @property
    def figures(self) -> list[Figure]:
        return [output for output in self.outputs if isinstance(output, Figure)]


@dataclass(frozen=True)
class Result:
    cells: list[CellResult]
    # Top-level scalars, `explorer`, each workbook's cells, and for a dict its place in `dicts`.
    values: dict[str, Json]
    workbooks: dict[str, dict[str, bytes]] = field(default_factory=dict)  # by name and language
    labels: Labels = field(default_factory=dict)
    modules: list[str] = field(default_factory=list)  # those it imported from snippets/
    data_files: list[str] = field(default_factory=list)  # all that it read there
    unseeded: bool = False  # whether it drew random numbers without a seed
    # Side by side and not nested, since they may refer to each other.
    dicts: list[dict[str, Json]] = field(default_factory=list)
    # Whether a figure has an earlier run's drawing, which is then very likely right but not sure.
    is_draft: bool = field(default=False, repr=False)

    def value(self, name: str) -> Json:
        found = self.find(name)
        if found is None:
            advice = suggest(name, islice(self._names(self.values, name.count(".")), 10_000)) or (
                " A page can quote a top-level number or string, or one in a dict as name.key."
            )
            raise AuthorError(f'The snippet has no value "{name}".{advice}')
        return found

    def find(self, name: str, items: dict[str, Json] | None = None) -> Json:
        """None if there is no such value. A key may hold dots of its own, as 0.1 does."""
        items = self.values if items is None else items
        if name in items and not isinstance(items[name], DictNumber):
            return items[name]
        for key, item in items.items():
            if isinstance(item, DictNumber) and name.startswith(f"{key}."):
                found = self.find(name.removeprefix(f"{key}."), self.dicts[item.place])
                if found is not None:
                    return found
        return None

    def _names(self, items: dict[str, Json], depth: int) -> Iterator[str]:
        for key, item in items.items():
            if not isinstance(item, DictNumber):
                yield key
            elif depth < 0:
                yield f"{key}.…"
            else:
                inner = self._names(self.dicts[item.place], min(depth, 2) - 1)
                yield from (f"{key}.{name}" for name in inner)


@dataclass(frozen=True)
class Failure:
    """Why a run gave no result."""

    message: str
    line: int | None = None
    details: str = ""
    labels: Labels = field(default_factory=dict)  # a translation may be the cause
    page: str = ""  # that holds the code, if one does
