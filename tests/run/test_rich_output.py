"""What Jupyter and a terminal would show. All run side by side, once."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kaen_site.cells import split_cells
from kaen_site.run.result import Failure, Rich
from kaen_site.run.terminal import as_on_screen
from tests.run.test_running import PLOT, run

IPYTHON = "from IPython.display import HTML, Image, Javascript, Markdown, display\n"
ANIMATION = PLOT + (
    "from matplotlib.animation import FuncAnimation\nfigure, axes = plt.subplots(figsize=(1, 1))\n"
    "film = FuncAnimation(figure, lambda n: axes.plot([0, n]), frames=3)\n"
)
# Each snippet, and what it shows: text, or a rich object's media type.
SHOWN = {
    "overwritten": ('for n in range(30_000):\n    print(f"\\rstep {n}", end="")', ["step 29999"]),
    "coloured": ('print("\\x1b[31mred\\x1b[0m")', ["red\n"]),
    "bar": (
        "from tqdm import tqdm\nfor _ in tqdm(range(3), ncols=20):\n    pass",
        ["100%|██████████| 3/3\n"],
    ),
    "frame": ('import pandas\npandas.DataFrame({"a": [1.5]})', ["table"]),
    "series": ("import pandas\npandas.Series([1])", ["0    1\ndtype: int64\n"]),
    "styled": ("import pandas\npandas.DataFrame([1]).style", ["text/html"]),
    "own_table": ('from kaen_nn.tables import table\ntable(["a"], [[1]])', ["table"]),
    "printed_table": ('from kaen_nn.tables import table\nprint(table(["a"], [[1]]))', ["a\n1\n"]),
    "formula": ('import sympy\nsympy.Symbol("x") ** 2', ["text/latex"]),
    "picture": ('import PIL.Image\nPIL.Image.new("RGB", (2, 2))', ["image/png"]),
    "displayed": (
        IPYTHON + 'print(1)\ndisplay(Markdown("*a*"), [2], HTML("<b>"))\nprint(3)',
        ["1\n", "text/markdown", "[2]\n", "text/html", "3\n"],
    ),
    "json": ('from IPython.display import JSON\nJSON({"a": ["```"]})', ["text/markdown"]),
    "not_imported": ('display("<b>")', ["'<b>'\n"]),
    "cleared": (
        "from IPython.display import clear_output\nprint(1)\nclear_output()\nprint(2)",
        ["2\n"],
    ),
    "waited": (
        "from IPython.display import clear_output\nfor n in range(3):\n    print(n)\n"
        "    clear_output(wait=True)",
        ["2\n"],
    ),
    "updated": (IPYTHON + "display(1, display_id=True).update(2)", ["2\n"]),
    "asked": (PLOT + "plt.figure().get_dpi()", ["100.0\n"]),
    "magic": ("x = 1\n%who", ["x\t \n"]),
    "cell_magic": ("%%html\n<i>a</i>", ["text/html"]),
    "awaited": ("import asyncio\nawait asyncio.sleep(0)\nawait asyncio.sleep(0, 7)", ["7\n"]),
    "played": (
        ANIMATION + IPYTHON + 'film.save("a.gif", writer="pillow")\nImage("a.gif")',
        ["image/gif"],
    ),
    "plain": ('import sys\n"IPython" in sys.modules or "jupytext" in sys.modules', ["False\n"]),
}
REFUSED = {
    "still": (ANIMATION, "would show one frame"),
    "scripted": (IPYTHON + 'Javascript("1")', "application/javascript"),
    "unknown_magic": ("%nope", "%nope"),
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    cases = SHOWN | REFUSED
    return run(tmp_path_factory.mktemp("rich"), {name: case[0] for name, case in cases.items()})


@pytest.mark.parametrize("name", SHOWN)
def test_it_shows(outcomes, name):
    assert not isinstance(outcomes[name], Failure), outcomes[name]
    (cell,) = outcomes[name].cells
    assert [out.media if isinstance(out, Rich) else out for out in cell.outputs] == SHOWN[name][1]


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused(outcomes, name):
    assert REFUSED[name][1] in outcomes[name].message


def test_every_frame_of_an_animation_is_held(outcomes):
    assert outcomes["played"].cells[0].outputs[0].held["looks"]["image"].startswith("3 frames")


@pytest.mark.parametrize(
    ("printed", "screen"),
    [
        ("long line\rab", "abng line"),
        ("long\r\x1b[Kab", "ab"),
        ("a\nb\x1b[A\rc\n", "c\nb"),
        ("ab\bc\r\n", "ac\n"),
    ],
)
def test_the_screen(printed, screen):
    assert as_on_screen(printed) == screen


@given(st.lists(st.sampled_from([*"a\r\n\b", "\x1b[1;32m", "\x1b[2A", "\x1b[2K"])).map("".join))
def test_no_control_code_is_left_on_the_screen(printed):
    assert set(as_on_screen(printed)) <= set("a \n")


def test_markers_are_read_as_jupytext_reads_them():
    script = (
        '# %% a {"tags": ["x"]}\n1\n\n# %%% b\n# %d stays\n2\n# %% [markdown]\n# c\n# %% d k=1\n3'
    )
    found = [(cell.name, cell.code, cell.line) for cell in split_cells(script)]
    assert found == [("a", "1", 2), ("b", "# %d stays\n2", 5), ("d", "3", 10)]


def test_notebook_cells_may_share_a_tag():
    cells = [{"cell_type": "code", "source": n, "metadata": {"tags": ["t"]}} for n in "12"]
    found = split_cells(json.dumps({"cells": cells}), ".ipynb")
    assert [(cell.name, cell.code) for cell in found] == [("t", "1"), ("t", "2")]
