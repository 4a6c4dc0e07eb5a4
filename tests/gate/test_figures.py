"""A figure drifts when its picture changes, whatever artist made it, and not with rounding."""

import json
from contextlib import suppress

import matplotlib as mpl
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import patheffects
from matplotlib.artist import Artist
from matplotlib.axis import Axis, Tick
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import Colormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Rectangle
from matplotlib.text import Text

from kaen_site.gate.diff import Difference, side_by_side
from kaen_site.gate.figures import figure_rows
from kaen_site.run.worker.figures.fitting import steady_colour_maps
from kaen_site.run.worker.figures.plotted import authored_labels, in_brief, part_names, plotted
from kaen_site.run.worker.figures.record import record

WAVE = np.sin(np.arange(12.0))
GRID = np.outer(WAVE[1:6], WAVE[2:8])


def noise(*shape):
    return np.random.default_rng(0).random(shape)


def solid(axes):
    figure = axes.figure
    axes.remove()
    return figure.add_subplot(projection="3d")


def with_last(array, value):
    array.flat[-1] = value
    return array


def either(value, one, other):
    return one if value < 2.2 else other


# Each is drawn with 2 and with 2.5.
DRAWINGS = {
    "line": lambda axes, v: axes.plot([1, v, 3]),
    "huge offset": lambda axes, v: axes.plot([1, 2, 3], 1e9 + np.array([1, either(v, 2, 3), 30])),
    "dashes": lambda axes, v: [axes.plot([0, n], s) for n, s in enumerate(either(v, "-:", ":-"))],
    "colours": lambda axes, v: [axes.plot([0, n], c) for n, c in enumerate(either(v, "rb", "br"))],
    "ramp": lambda axes, v: axes.bar(range(3), 1, color=mpl.cm.viridis([0, v / 3, 1])),
    "marker size": lambda axes, v: axes.plot([1], "o", markersize=v),
    "scatter": lambda axes, v: axes.scatter([1, 2, 3], [1, v, 3]),
    "scatter colours": lambda axes, v: axes.scatter([1, 2, 3], [1, 2, 3], c=[1, v, 3]),
    "scatter size": lambda axes, v: axes.scatter([1, 2], [1, 2], s=v),
    "dense scatter": lambda axes, v: axes.scatter(*with_last(noise(2, 100_000), v / 4)),
    "dense colours": lambda axes, v: axes.scatter(*noise(2, 500), c=with_last(noise(500), v / 4)),
    "bar": lambda axes, v: axes.bar(["a", "b"], [1, v]),
    "hidden bar": lambda axes, v: axes.bar([1, 2, 3], [3, 1, 3])[1].set_visible(v < 2.2),
    "hatch": lambda axes, v: axes.bar([1], [1], hatch=either(v, "/", "x")),
    "histogram": lambda axes, v: axes.hist([0, 1, v], bins=3, histtype="step"),
    "band": lambda axes, v: axes.fill_between([0, 1], [0, 0], [3, v]),
    "error bar": lambda axes, v: axes.errorbar([1, 2], [1, 1], yerr=[v, 3]),
    "image": lambda axes, v: axes.imshow([[1, v], [3, 4]]),
    "large image": lambda axes, v: axes.imshow(with_last(noise(1000, 1000), v / 4)),
    "smoothed image": lambda axes, v: axes.imshow(
        GRID * [1, 1, 1, 1, 1, v], interpolation="bicubic"
    ),
    "zoomed image": lambda axes, v: (axes.imshow(GRID), axes.set_xlim(0.5, v + 0.5)),
    "clipped image": lambda axes, v: axes.imshow(GRID).set_clip_path(
        Circle((2, 2), v, transform=axes.transData)
    ),
    "middle colour": lambda axes, v: axes.imshow([[v / 4]], vmin=0, vmax=1),
    "colour map": lambda axes, v: axes.imshow([[1, 2]], cmap=either(v, "Greys", "Greys_r")),
    "mesh": lambda axes, v: axes.pcolormesh([[1, v], [3, 4]]),
    "shaded mesh": lambda axes, v: axes.pcolormesh([[1, v], [3, 4]], shading="gouraud"),
    "contour": lambda axes, v: axes.contourf([[1, v], [3, 4]], levels=[1.1, 1.5, 3.3]),
    "arrows": lambda axes, v: axes.quiver([0], [0], [1], [v]),
    "arrow's head": lambda axes, v: axes.annotate(
        "", (0, 0), (1, 1), arrowprops={"arrowstyle": either(v, "->", "<-")}
    ),
    "pie": lambda axes, v: axes.pie([1, v]),
    "box": lambda axes, v: axes.boxplot([1, v, 3]),
    "inset": lambda axes, v: axes.inset_axes((0, 0, 0.5, 0.5)).plot([1, v, 3]),
    "limit": lambda axes, v: axes.set_ylim(0, v),
    "title": lambda axes, v: axes.set_title(f"title {v}"),
    "figure's text": lambda axes, v: axes.figure.text(v / 4, 0.5, "here"),
    "figure's line": lambda axes, v: axes.figure.add_artist(Line2D([0, 1], [0, v / 4])),
    "rectangle's angle": lambda axes, v: axes.add_patch(Rectangle((0, 0), 1, 1, angle=v)),
    "second axis": lambda axes, v: axes.secondary_xaxis("top", (lambda x: x * v, lambda x: x / v)),
    "tick format": lambda axes, v: axes.yaxis.set_major_formatter(lambda y, _: f"{y + v:.1f}"),
    "legend's order": lambda axes, v: axes.legend(
        axes.plot([1, 2], "k-", [2, 1], "k:")[:: either(v, 1, -1)], "ab"
    ),
    "shared axis": lambda axes, v: [
        panel.plot([0, n]) for n, panel in enumerate(axes.figure.subplots(2, sharey=v < 2.2), 1)
    ],
    "legend outside": lambda axes, v: (
        axes.figure.set_layout_engine("constrained"),
        axes.figure.legend(
            axes.plot(1), "a", loc=either(v, "outside upper right", "outside right upper")
        ),
    ),
    "table": lambda axes, v: axes.table([[f"{v:.1f}"]]),
    "3D line": lambda axes, v: solid(axes).plot([0, 1, 2], [0, 1, 0], [1, v, 3]),
    "3D surface": lambda axes, v: solid(axes).plot_surface(*np.indices((5, 6)), GRID * v),
    "figure's size": lambda axes, v: axes.figure.set_size_inches(4, v),
    "layout": lambda axes, v: axes.figure.set_layout_engine("constrained", w_pad=either(v, 0, 1)),
}
# Each is drawn with 2 and with 2.5, and looks the same.
UNSEEN = {
    "hidden line": lambda axes, v: (axes.plot([1, v], visible=False), axes.set_ylim(0, 1)),
    "clear line": lambda axes, v: (axes.plot([1, v], alpha=0), axes.set_ylim(0, 3)),
    "label with no legend": lambda axes, v: axes.plot([1, 2], label=str(v)),
    "id": lambda axes, v: axes.plot([1, 2], gid=str(v)),
    "point outside": lambda axes, v: (axes.plot([1, 2, 3, v], "o-"), axes.set_xlim(0, 1)),
    "pixel outside": lambda axes, v: (axes.imshow([[0, 9, v]]), axes.set_xlim(-0.5, 1.5)),
    "edge of no width": lambda axes, v: axes.bar([1], [1], lw=0, ec=either(v, "r", "b")),
    "signed zero": lambda axes, v: axes.set_title(f"{either(v, -1e-9, 1e-9):.2f}"),
    "last digits": lambda axes, v: axes.set_title(f"{either(v, 0.3, 0.1 + 0.2)}"),
    "resolution": lambda axes, v: axes.figure.set_dpi(50 * v),
}


@pytest.fixture(autouse=True)
def _as_in_a_worker(monkeypatch):
    monkeypatch.setattr(Colormap, "__call__", Colormap.__call__)
    steady_colour_maps()
    with mpl.rc_context({"image.interpolation": "none"}):
        yield


def held(figure):
    content = in_brief(plotted(figure, authored_labels(figure)))
    return json.loads(json.dumps(record(figure, part_names(figure))[0] | {"plotted": content}))


def drawn(draw, value):
    figure = Figure(figsize=(4, 3))
    draw(figure.subplots(), value)
    return held(figure)


def drift(draw, old, new):
    return figure_rows(drawn(draw, old), drawn(draw, new), 1)


@pytest.mark.parametrize("kind", DRAWINGS)
def test_a_change_that_shows_is_drift_and_noise_is_not(kind):
    draw = DRAWINGS[kind]
    accepted = drawn(draw, 2.0)
    assert figure_rows(accepted, drawn(draw, 2.5), 1)
    assert not figure_rows(accepted, drawn(draw, 2.0 - 2e-12 * (kind != "title")), 1)
    assert len(json.dumps(accepted)) < 4000


@pytest.mark.parametrize("kind", UNSEEN)
def test_a_change_that_does_not_show_is_no_drift(kind):
    assert not drift(UNSEEN[kind], 2.0, 2.5)


@pytest.mark.parametrize(
    "draw",
    [
        lambda axes, e: axes.imshow(noise(1000, 1000) + e * noise(1000, 1000).T),
        lambda axes, e: axes.imshow(np.arange(257.0).reshape(1, -1) * (1 - e), vmin=0, vmax=256),
        lambda axes, e: axes.scatter(*noise(2, 100_000) * (1 + e * noise(100_000)), s=1),
        lambda axes, e: (axes.plot([1, 1e12 * (1 + e), 2], "--"), axes.set_ylim(0, 3)),
    ],
)
def test_noise_in_every_number_is_no_drift(draw):
    assert not drift(draw, 0, 1e-10)


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("line", ["panel 1: line 1 y[1]", "2.5"]),
        ("dashes", ["panel 1: line 2", "solid line", "dashed"]),
        ("marker size", ["panel 1: line 1", "markers 2 across", "markers 2.5 across"]),
        ("hidden bar", ["panel 1: bars", "3 × ", "2 × "]),
        ("dense scatter", ["panel 1: collection 1 y", "100,000 numbers"]),
        ("arrow's head", ["panel 1: note 1"]),
        ("3D line", ["panel 1: line 1 z[1]"]),
    ],
)
def test_the_diff_speaks_the_authors_terms(kind, words):
    table = side_by_side([Difference("figure", drift(DRAWINGS[kind], 2.0, 2.5))])
    assert all(word in table for word in words), table


def lines(axes):
    axes.plot(WAVE, "o--", label="wave")
    axes.fill_between(range(12), WAVE - 1, WAVE, alpha=0.3, hatch="/")
    axes.legend(loc="upper right")
    axes.annotate("top", (2, 1), (5, -1), arrowprops={"arrowstyle": "->"})


def dots(axes):
    axes.bar(["a", "b"], [1, 2])
    axes.scatter([0, 0.5, 1], [1, 2, 1.5], c=[1, 2, 3])
    axes.scatter(*noise(2, 150), s=9)
    axes.set_title("bars\nand dots")


def image(axes):
    axes.figure.colorbar(axes.imshow(GRID))
    axes.add_patch(Circle((2, 2), 1))
    axes.figure.text(0.02, 0.02, "note", bbox={"facecolor": "yellow"})


def fields(axes):
    axes.pcolormesh(GRID)
    axes.contour(GRID, levels=[0.1])
    axes.quiver([1], [1], [1], [1])


def scene(draw):
    figure = Figure(figsize=(3, 2), layout="none")
    axes = figure.subplots()
    draw(axes)
    axes.locator_params(nbins=2)
    return figure


def pixels(figure):
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba()).astype(int)


VALUES = [
    *(True, False, None, 0, 0.4, 1, 3, 17, 40, (0.2, 0.7), (1, 3), [0.5, 2.5, 4]),
    *("red", "none", "--", ":", "x", "s", "//", "round", "bevel", "left", "center", "top"),
    *("bold", "italic", "log", "equal", "steps", "gray", "bilinear", "lower left"),
    [patheffects.withStroke(linewidth=3, foreground="red")],
]
# The site draws SVG at one size, in which these have no part.
NOT_IN_SVG = {
    *("set_snap", "set_dpi", "set_agg_filter", "set_resample", "set_filternorm"),
    *("set_antialiased", "set_aa", "set_antialiaseds"),
}


def change_at_random(figure, rng):
    """Give a value to any setter of any artist, but the ticks that an axis keeps in reserve."""
    axes = figure.axes[0]
    spare = [tick for axis in figure.findobj(Axis) for tick in axis.get_children()]
    spare = {part for tick in spare if isinstance(tick, Tick) for part in tick.findobj()}
    used = [*axes.get_xticklabels()[1:2], *axes.get_yticklines()[2:3]]
    kinds = {}
    for artist in (*(a for a in figure.findobj(Artist.get_visible) if a not in spare), *used):
        if not isinstance(artist, Text) or artist.get_text():
            kinds.setdefault(type(artist).__name__, []).append(artist)
    artists = kinds[rng.choice(sorted(kinds))]
    artist = artists[rng.integers(len(artists))]
    setters = [name for name in dir(artist) if name.startswith("set_") and name not in NOT_IN_SVG]
    setters = [name for name in setters if name != "set_default_handler_map"]  # it is the class's
    setter, named = str(rng.choice(setters)), str(artist)
    for index in rng.permutation(len(VALUES)):
        with suppress(Exception):
            getattr(artist, setter)(VALUES[index])
            return f"{named}.{setter}({VALUES[index]!r})"
    return None


def count_visible_changes(draw, seeds):
    accepted, picture, visible = held(scene(draw)), pixels(scene(draw)), 0
    untouched = scene(draw)
    pixels(untouched)
    assert not figure_rows(accepted, held(untouched), 1)
    for seed in seeds:
        figure = scene(draw)
        change = change_at_random(figure, np.random.default_rng(seed))
        try:
            after = pixels(figure)
        except Exception:
            continue  # matplotlib took a value that it cannot draw
        if after.shape != picture.shape or np.abs(after - picture).max() > 1:
            visible += 1
            assert figure_rows(accepted, held(figure), 1), f"seed {seed}: {change}"
    return visible


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("draw", [lines, dots, image, fields])
@pytest.mark.parametrize(
    "seeds", [range(80), pytest.param(range(80, 1500), marks=pytest.mark.audit)], ids=str
)
def test_any_property_that_changes_the_pixels_is_drift(draw, seeds):
    assert count_visible_changes(draw, seeds) > len(seeds) / 10


def test_a_hatch_that_loses_its_colour_is_drift():
    def draw(axes, colour):
        axes.fill_between([0, 1], [1, 2], hatch="/").set_hatchcolor(colour)

    assert drift(draw, "red", "none")


@settings(max_examples=20)
@given(st.lists(st.floats(0, 1), min_size=2, max_size=300), st.data())
def test_any_point_that_moves_or_goes_missing_is_drift(points, data):
    at = data.draw(st.integers(0, len(points) - 1))
    moved = data.draw(st.sampled_from([points[at] + 1e-3, np.nan]))

    def draw(axes, value):
        axes.plot([*points[:at], value, *points[at + 1 :]], ".")
        axes.set_ylim(-1, 2)

    assert drift(draw, points[at], moved)
