"""A renderer that draws nothing and notes each mark. No artist reaches the page by another way."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_hex
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox
from numpy.typing import ArrayLike, NDArray

from kaen_site.run.noise import UNSEEN_SHIFT, without_noise

FEW = 100  # a collection of no more is taken apart, which leaves out the marks that do not show

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Mark:
    part: str  # the name of the artist that drew it
    look: str  # in words, for the author
    exact: tuple[object, ...]  # what may not change at all
    numbers: Numbers  # what rounding may move, in points or scaled to count like them
    text: str = ""


class Recorder(RendererBase):
    """Units are points. A group's id names the marks inside it."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self.marks: list[Mark] = []
        self._size = width, height
        self._parts = ["figure"]

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._size

    def get_text_width_height_descent(
        self, s: str, prop: Any, ismath: object
    ) -> tuple[float, float, float]:
        """A fixed rule, so that no font or text engine has a say."""
        size = prop.get_size_in_points()
        return 0.45 * size * len(without_noise(s)), 0.9 * size, 0.2 * size

    def flipy(self) -> bool:
        return False

    # Images come as they do to the SVG: one by one, and with their own pixels where they can.
    def option_scale_image(self) -> bool:
        return True

    def option_image_nocomposite(self) -> bool:
        return True

    def get_image_magnification(self) -> float:
        return 2.0

    def open_group(self, s: str, gid: str | None = None) -> None:
        self._parts.append(gid or self._parts[-1])

    def close_group(self, s: str) -> None:
        self._parts.pop()

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        # The hidden part of a filled or dashed path still shapes the part that shows.
        is_plain = rgbFace is None and not gc.get_hatch() and gc.get_dashes()[1] is None
        window = _window(gc, margin=gc.get_linewidth())
        is_straight = path.codes is None or not np.isin(path.codes, (3, 4)).any()
        clip: Any = tuple(window.extents) if window and is_plain and is_straight else None
        drawn: Any = path.cleaned(transform, remove_nans=True, clip=clip, curves=True)
        points = drawn.vertices[(drawn.codes != Path.CLOSEPOLY) & (drawn.codes != Path.STOP)]
        if len(points) > 1 and (not window or window.overlaps(_around(points))):
            self._paint(gc, rgbFace, "", drawn.codes.tobytes(), points)

    def draw_markers(
        self,
        gc: Any,
        marker_path: Path,
        marker_trans: Any,
        path: Path,
        trans: Any,
        rgbFace: Any = None,
    ) -> None:
        shape = marker_trans.transform(marker_path.vertices)
        size = np.ptp(shape, axis=0).max() if len(shape) else 0
        places = trans.transform(path.vertices)
        shown = np.isfinite(places).all(axis=1)
        if window := _window(gc, margin=np.abs(shape).max(initial=0) + gc.get_linewidth()):
            shown &= ((window.min < places) & (places < window.max)).all(axis=1)
        if shown.any() and size:
            kind = f"markers {size:.3g} across"
            self._paint(gc, rgbFace, kind, _codes(marker_path), shape, places[shown])

    def draw_path_collection(self, gc: Any, *arguments: Any, **options: Any) -> None:
        master, paths, transforms, offsets, placing, faces, edges, widths, dashes, *rest = arguments
        if max(len(paths), len(offsets)) <= FEW:
            super().draw_path_collection(gc, *arguments, **options)
            return
        corners = np.concatenate([np.empty((0, 2)), *(path.vertices for path in paths)])
        hatch = options.get("hatchcolors", []) if gc.get_hatch() else []
        style = gc.get_hatch(), gc.get_capstyle(), gc.get_joinstyle(), *map(list, rest[:2])
        self._add(
            gc,
            f"{max(len(paths), len(offsets)):,} shapes",
            (*map(_codes, paths), *style),
            *(master.transform(corners), transforms, placing.transform(offsets)),
            *(levels(np.multiply(colours, 255)) for colours in (faces, edges, hatch)),
            *(widths, [step for offset, steps in dashes for step in (offset, *(steps or ()))]),
            gc.get_hatch_linewidth(),
        )

    def draw_quad_mesh(self, gc: Any, *arguments: Any) -> None:
        master, columns, rows, corners, offsets, placing, faces, smooth, edges = arguments
        self._add(
            gc,
            f"a mesh of {rows} × {columns}",
            (rows, columns, bool(smooth)),
            *(master.transform(corners.reshape(-1, 2)), placing.transform(offsets)),
            *(levels(np.multiply(colours, 255)) for colours in (faces, edges)),
            gc.get_linewidth() * bool(len(edges)),
        )

    def draw_gouraud_triangles(
        self, gc: Any, triangles_array: Any, colors_array: Any, transform: Any
    ) -> None:
        corners = transform.transform(triangles_array.reshape(-1, 2))
        self._add(gc, "shaded triangles", (), corners, levels(colors_array * 255))

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        rows, columns = im.shape[:2]
        placing: Any
        if transform is None:
            placing = Affine2D().scale(1 / self.get_image_magnification())
        else:
            placing = Affine2D().scale(1 / columns, 1 / rows) + transform
        placing += Affine2D().translate(x, y)
        low, high = np.array([0, 0]), np.array([columns, rows])
        if window := _window(gc, margin=0):
            # matplotlib crops too, but rounding decides whether it keeps a row that does not show.
            seen: Any = _around(placing.inverted().transform(window.corners()))
            low, high = np.clip([np.floor(seen.min + 1e-6), np.ceil(seen.max - 1e-6)], low, high)
        pixels = im[int(low[1]) : int(high[1]), int(low[0]) : int(high[0])]
        corners = placing.transform([low, high, (low[0], high[1])])
        look = f"{pixels.shape[0]} × {pixels.shape[1]} pixels"
        self._add(gc, look, pixels.shape, corners, levels(pixels), levels(255 * gc.get_alpha()))

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: Any,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        if not gc.get_rgb()[3] or not s.strip():
            return
        size, text = prop.get_size_in_points(), without_noise(s)
        face = prop.get_weight(), prop.get_style(), prop.get_variant(), prop.get_stretch()
        words = " ".join(str(word) for word in face if word != "normal")
        look = f"{size:.3g} pt {words} {_name(gc.get_rgb())} text".replace("  ", " ")
        font = *prop.get_family(), *face, ismath and prop.get_math_fontfamily()
        turn = np.radians(angle)
        numbers = [x, y, size, size * np.cos(turn), size * np.sin(turn)]
        self._add(gc, look, (text, *font), numbers, _levels_of(gc.get_rgb()), text=text)

    def _paint(self, gc: Any, face: Any, kind: str, codes: bytes, *points: ArrayLike) -> None:
        words, numbers = [kind] if kind else [], list(points)
        exact: list[object] = [codes, bool(gc.get_antialiased()), gc.get_sketch_params()]
        if face is not None:
            face = (*face[:3], gc.get_alpha() if gc.get_forced_alpha() else (*face, 1)[3])
        if is_filled := face is not None and face[3] > 0:
            words.append(f"{_name(face)} fill")
            numbers.append(_levels_of(face))
        if is_stroked := gc.get_linewidth() > 0 and gc.get_rgb()[3] > 0:
            offset, dashes = gc.get_dashes()
            pattern = (
                "solid" if dashes is None else "dashed " + "/".join(f"{d:.3g}" for d in dashes)
            )
            words.append(f"{_name(gc.get_rgb())} {pattern} line {gc.get_linewidth():.3g} wide")
            exact += [gc.get_capstyle(), gc.get_joinstyle()]
            numbers += [_levels_of(gc.get_rgb()), gc.get_linewidth()]
            numbers += [] if dashes is None else [offset, dashes]
        if hatch := gc.get_hatch():
            words.append(f"hatched {hatch}")
            colour = () if gc.get_hatch_color() is None else gc.get_hatch_color()
            numbers += [_levels_of(colour), gc.get_hatch_linewidth()]
        if is_filled or is_stroked or hatch:
            self._add(gc, " ".join(words), (*exact, bool(is_filled), hatch), *numbers)

    def _add(
        self, gc: Any, look: str, exact: tuple[object, ...], *numbers: ArrayLike, text: str = ""
    ) -> None:
        box, (outline, placing) = gc.get_clip_rectangle(), gc.get_clip_path()
        clips = box.extents if box else [], placing.transform(outline.vertices) if outline else []
        arrays = [np.asarray(part, dtype=float).ravel() for part in (*numbers, *clips)]
        exact = (*exact, gc.get_url(), *map(len, arrays))
        part = gc.get_gid() or self._parts[-1]
        self.marks.append(Mark(part, look, exact, np.concatenate(arrays), text))


def levels(colours: ArrayLike) -> Numbers:
    """Colours from 0 to 255, scaled so that one level counts as a shift that shows.

    Among very many, rounding will tip a few into the next step of a colour map, so it takes more:
    three levels in an image of 300 × 300, and ten in one of 1,000 × 1,000.
    """
    values = np.array(colours, dtype=float)
    values *= UNSEEN_SHIFT / max(0.3, values.size**0.5 / 200)
    return values


def _levels_of(colour: Any) -> Numbers:
    return levels(np.multiply(colour, 255))


def _name(colour: Any) -> str:
    return to_hex(colour, keep_alpha=colour[3] < 1)


def _codes(path: Path) -> bytes:
    return b"%d" % len(path) if path.codes is None else np.asarray(path.codes).tobytes()


def _around(points: Any) -> Bbox:
    return Bbox([points.min(axis=0), points.max(axis=0)])


def _window(gc: Any, margin: float) -> Bbox | None:
    """Where a mark must lie to show. The odd margin keeps its edges off those of the data."""
    box = gc.get_clip_rectangle()
    return box and _around(box.get_points()).padded(1.0137 * margin)
