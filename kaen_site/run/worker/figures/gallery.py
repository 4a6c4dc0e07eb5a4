"""Taking a cell's matplotlib figures, and saving each live figure once per language."""

import ast
import gc
import io
import logging
import re
import runpy
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib as mpl
import matplotlib.figure
import matplotlib.pyplot as plt
import numpy as np
from cycler import cycler
from matplotlib import font_manager
from matplotlib.animation import Animation
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.colors import Colormap
from matplotlib.text import Text

from kaen_site.cells import last_expression
from kaen_site.files import Json
from kaen_site.language.catalogue import Catalogue
from kaen_site.listening import before
from kaen_site.problems import AuthorError
from kaen_site.project import PALETTE
from kaen_site.run.result import Figure, Result
from kaen_site.run.worker.figures.fitting import (
    FONTS,
    fit_to_site,
    fonts_remembered,
    layout_undone,
    lightened,
    steady_colour_maps,
)
from kaen_site.run.worker.figures.plotted import (
    authored_labels,
    count_numbers,
    in_brief,
    in_full,
    part_names,
    plotted,
)
from kaen_site.run.worker.figures.record import picture, record
from kaen_site.run.worker.figures.svg import for_inlining
from kaen_site.run.worker.figures.wording import translated
from kaen_site.run.worker.labels import Translator

_COLOURS = runpy.run_path(str(PALETTE))  # not imported: a project may have its own kaen_nn
_CYCLE = "FIXED", "BROKEN", "GREEN", "PURPLE", "GOLD"
STYLE: dict[Any, Any] = {
    # At this size, text is still 11 px high on a 360 px phone.
    "figure.figsize": (4.8, 3.2),
    "font.size": 11,
    "axes.titlesize": "medium",
    "font.family": FONTS,
    "figure.constrained_layout.use": True,
    "figure.facecolor": "none",
    "axes.facecolor": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=[_COLOURS[name] for name in _CYCLE]),
    "ytick.alignment": "center",  # the default leaves room for Thai marks, and sits low
    "legend.fontsize": 10,
    "legend.facecolor": "white",
    "legend.frameon": False,
    "grid.color": "black",
    "grid.alpha": 0.15,
    "image.interpolation": "none",
    "figure.max_open_warning": 0,
    "svg.hashsalt": "kaen",
}
FORMAT_1_NUMBERS = 10_000  # no accepted file of that format holds a figure with more
_SAVING: dict[Any, Any] = {"svg.fonttype": "none", "svg.hashsalt": "kaen"}


def prepare(fonts: Sequence[str]) -> None:
    """Set the course's style. Done once, in the fork server."""
    mpl.rcdefaults()  # not the machine's matplotlibrc
    plt.switch_backend("svg")
    for font in fonts:
        font_manager.fontManager.addfont(font)
    mpl.rcParams.update(STYLE)
    logging.getLogger("matplotlib").addHandler(_GlyphGuard())
    # Each language's labels get a layout of their own, which these would freeze.
    setattr(matplotlib.figure.Figure, "tight_layout", lambda *_, **__: None)  # noqa: B010
    setattr(matplotlib.figure.Figure, "subplots_adjust", _note_margins)  # noqa: B010
    steady_colour_maps()
    plt.plot([0, 1])  # a first figure loads what every later one needs
    plt.close()


def rehearse(language: str) -> None:
    """A process's first figure is the slowest, since it must copy the memory that it touches."""
    plt.plot([0, 1], label="0")
    plt.legend()
    plt.gca().set(xlabel="x", ylabel="y")
    Gallery([Translator(Catalogue(language, {}))], keeps_numbers=False).take(None)
    gc.collect()


def _note_margins(figure: matplotlib.figure.Figure, *sides: Any, **named: Any) -> None:
    figure.subplotpars.update(*sides, **named)  # they count if its author places axes by hand


def is_drawing(value: object) -> bool:
    """Whether this is what a plotting call returns, which no reader wants to see as text."""
    if isinstance(value, np.ndarray) and value.dtype == object:
        value = list(value.flat)
    if isinstance(value, dict):
        value = list(value.values())
    parts = value if isinstance(value, list | tuple) else []
    is_ours = type(value).__module__.startswith("matplotlib") and not isinstance(value, Colormap)
    return is_ours or any(map(is_drawing, parts))


def is_plotting_call(code: str, namespace: dict[str, object]) -> bool:
    """Whether the cell ends in a call such as `plt.xlim(0, 3)`, which happens to return numbers."""
    node = last_expression(ast.parse(code))
    if not isinstance(node, ast.Call) or re.search(r"\.(get\w*|cm\..*)$", ast.unparse(node.func)):
        return False
    while isinstance(node, ast.Call | ast.Attribute | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    owner = namespace.get(node.id) if isinstance(node, ast.Name) else None
    return owner is plt or is_drawing(owner)


class Gallery:
    def __init__(
        self, translators: list[Translator], keeps_numbers: bool, earlier: Result | None = None
    ) -> None:
        self._translators, self._keeps_numbers = translators, keeps_numbers
        self._earlier = earlier or Result([], {})
        self.has_borrowed = False
        self._shown: list[matplotlib.figure.Figure] = []
        self._saved: set[matplotlib.figure.Figure] = set()
        self._animated: set[matplotlib.figure.Figure] = set()
        self.leaves_out_saved = False
        self.as_in_jupyter = False  # which shows each figure once, even an empty one

    def when_shown(self, take_figures: Callable[[], None]) -> None:
        for owner in (plt, matplotlib.figure.Figure):
            setattr(owner, "show", lambda *_, **__: take_figures())  # noqa: B010
        before(matplotlib.figure.Figure, "savefig", lambda saved, *_, **__: self._saved.add(saved))
        before(Animation, "__init__", lambda _, fig, *__, **___: self._animated.add(fig))

    @fonts_remembered()
    def take(self, last_value: object) -> list[Figure]:
        """Save the open figures, those changed since they were shown, and one on the last line."""
        figures = [figure for figure in self._shown if figure.stale and not self.as_in_jupyter]
        figures += [plt.figure(number) for number in plt.get_fignums()]
        if isinstance(last_value, matplotlib.figure.Figure):
            figures.append(last_value)
        taken = []
        for figure in dict.fromkeys(figures):
            if figure in self._saved and (self.leaves_out_saved or figure in self._animated):
                plt.close(figure)
                continue
            if figure in self._animated:
                raise AuthorError(
                    'An animation would show one frame. Call its save("a.gif", writer="pillow") '
                    'and show IPython.display.Image("a.gif"), or draw a few frames side by side.'
                )
            labels = authored_labels(figure)
            content = plotted(figure, labels)
            # Empty axes wait for a later cell.
            if content or _has_loose_artists(figure) or (self.as_in_jupyter and figure.axes):
                fit_to_site(figure)
                held, numbers = record(figure, part_names(figure))
                kept = (numbers.tobytes(), picture(figure)) if self._keeps_numbers else ()
                held["plotted"] = in_brief(content)
                whole = in_full(content) if count_numbers(content) <= FORMAT_1_NUMBERS else {}
                with lightened(figure), layout_undone(figure):
                    svg = self._borrow(held) or self._draw(figure, labels)
                taken.append(Figure(held, whole, svg, *kept))
                plt.close(figure)
                figure.stale = False
                self._shown.append(figure)
        return taken

    def _borrow(self, held: dict[str, Json]) -> dict[str, str] | None:
        for figure in (figure for cell in self._earlier.cells for figure in cell.figures):
            if figure.held == held:
                for translate in self._translators:
                    translate.asked |= self._earlier.labels[translate.language]
                self.has_borrowed = True
                return figure.svg
        return None

    def _draw(self, figure: matplotlib.figure.Figure, labels: dict[Text, str]) -> dict[str, str]:
        drawings = {}
        for translate in self._translators:
            with translated(figure, labels, translate):
                try:
                    drawings[translate.language] = for_inlining(_save(figure))
                except (ValueError, Warning) as error:
                    words = ", ".join(dict.fromkeys(text.get_text() for text in labels))
                    raise AuthorError(
                        f"Its figure cannot be drawn in {translate.language}: "
                        f"{' '.join(str(error).split())} Mend the label, or its translation in "
                        f"the catalogue, or make the figure larger. Its labels: {words[:300]}"
                    ) from error
        return drawings


def _has_loose_artists(figure: matplotlib.figure.Figure) -> bool:
    loose = [*figure.artists, *figure.lines, *figure.patches, *figure.images]
    return bool(loose) or any(axes.artists or axes.collections for axes in figure.axes)


def _save(figure: matplotlib.figure.Figure) -> str:
    file = io.StringIO()
    figure.set_dpi(144)  # of images in it
    with mpl.rc_context(_SAVING):
        # savefig would draw everything twice.
        FigureCanvasSVG(figure).print_svg(file, metadata={"Date": None})
    return file.getvalue()


class _GlyphGuard(logging.Handler):
    """In a label with $…$, matplotlib draws a box for a missing glyph and only logs it."""

    def emit(self, record: logging.LogRecord) -> None:
        if "glyph" in record.getMessage():
            raise AuthorError(
                f"A label cannot be drawn: {record.getMessage()} "
                "Write the label without $…$, using characters such as σ² directly."
            )
