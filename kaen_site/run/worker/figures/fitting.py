"""Fitting an author's figure to the site: its font, its two themes and its budget of bytes."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

import numpy as np
from matplotlib.collections import Collection, QuadMesh
from matplotlib.colors import Colormap, to_rgba_array
from matplotlib.figure import Figure, SubFigure
from matplotlib.font_manager import fontManager
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.text import Text

from kaen_site.run.worker.figures.svg import TRUE_COLOURS

FONTS = ["Sarabun", "DejaVu Sans"]
DENSE = 5_000  # points; more go into the page as pixels
FINE = 700  # pixels across; more than the page shows


def steady_colour_maps() -> None:
    """Round data, such as the middle of a range, lies just where rounding would pick its colour."""
    look_up = Colormap.__call__

    def nudged(colours: Colormap, X: Any, *arguments: Any, **options: Any) -> Any:
        if np.asarray(X).dtype.kind == "f":
            X = np.asanyarray(X, dtype=float) + 1e-7
            X = X - np.clip(X - 1, 0, 2e-7)  # the top of the range is not over it
        return look_up(colours, X, *arguments, **options)

    setattr(Colormap, "__call__", nudged)  # noqa: B010


@contextmanager
def fonts_remembered() -> Iterator[None]:
    """matplotlib asks for each label's font hundreds of times, and reads its settings each time."""
    vars(fontManager)["findfont"] = cache(fontManager.findfont)
    try:
        yield
    finally:
        vars(fontManager).pop("findfont", None)


def fit_to_site(figure: Figure) -> None:
    for text in figure.findobj(Text):  # whatever the style, only this font has Thai
        fixed_width = ["monospace"] if "monospace" in text.get_fontfamily() else []
        text.set_fontfamily([*fixed_width, *FONTS])
    specs = {
        axes: axes.get_subplotspec() for axes in figure.axes if axes.get_label() != "<colorbar>"
    }
    if (
        not all(spec and getattr(spec.get_gridspec(), "figure", None) for spec in specs.values())
        or not specs
    ):
        figure.set_layout_engine("none")  # the author placed some by hand
        for axes, spec in specs.items():
            if spec and axes.get_in_layout():
                axes.set_subplotspec(spec)
    # Black and white that stand for data, or are written over it, must not swap in the dark theme.
    for axes in figure.axes:
        mapped = [part for part in axes.collections if part.get_array() is not None]
        has_mesh = any(isinstance(part, QuadMesh) for part in mapped)
        placed = [text for text in axes.texts if text.get_transform() is axes.transData]
        over = [
            text for text in placed if has_mesh or any(_lies_over(text, i) for i in axes.images)
        ]
        for artist in (*mapped, *over):
            artist.set_gid(TRUE_COLOURS)


def _lies_over(text: Text, picture: AxesImage) -> bool:
    left, right, bottom, top = picture.get_extent()
    x, y = text.get_unitless_position()
    return (x - left) * (x - right) <= 0 and (y - bottom) * (y - top) <= 0


@contextmanager
def lightened(figure: Figure) -> Iterator[None]:
    """With dense plots as pixels, and fine images no finer than the page."""
    with ExitStack() as undo:
        for axes in figure.axes:
            marks: list[Line2D | Collection] = [*axes.lines, *axes.collections]
            for artist in marks:
                if _count_points(artist) > DENSE and not _follows_the_theme(artist):
                    undo.callback(artist.set_rasterized, artist.get_rasterized())
                    artist.set_rasterized(True)
            for image in axes.images:
                if max(image.get_size()) > FINE and image.get_interpolation() == "none":
                    undo.callback(image.set_interpolation, "none")
                    image.set_interpolation("auto")
        yield


@contextmanager
def layout_undone(figure: Figure) -> Iterator[None]:
    """If a later cell draws on the figure, no language's layout must be left in it."""
    with ExitStack() as undo:
        for axes in figure.axes:
            undo.callback(axes.set_in_layout, axes.get_in_layout())
            undo.callback(axes.set_position, axes.get_position(original=True))
        for part in (figure, *figure.findobj(SubFigure)):
            for text in part.texts:
                undo.callback(text.set_position, text.get_position())
        for part in figure.findobj(SubFigure):
            undo.callback(part.bbox_relative.set_points, part.bbox_relative.get_points().copy())
        yield


def _count_points(artist: Line2D | Collection) -> int:
    if isinstance(artist, Line2D):
        return len(np.asarray(artist.get_xdata(orig=False)))
    if isinstance(artist, QuadMesh):
        return np.asarray(artist.get_coordinates()).size // 2
    return max(len(np.asarray(artist.get_offsets())), sum(map(len, artist.get_paths())))


def _follows_the_theme(artist: Line2D | Collection) -> bool:
    """Black pixels would vanish on a dark page, where black shapes turn light."""
    if isinstance(artist, Line2D):
        colours = to_rgba_array(artist.get_color())
    elif artist.get_array() is None:
        colours = to_rgba_array([*artist.get_facecolor()[:1], *artist.get_edgecolor()[:1]][:1])
    else:
        return False
    return bool(len(colours)) and not colours[0, :3].any()
