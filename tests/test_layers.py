"""Imports follow the one-way flow that docs/manual/architecture.md describes."""

import ast
import subprocess
import sys

import pytest

from tests.projects import REPOSITORY

# A folder may import from those before it, and the files at the top from none.
LAYERS = ["", "language", "assets", "pages", "run", "gate", "render", "site", "commands"]
FORBIDDEN = {
    "kaen_nn/**/*.py": ["kaen_site", "torch"],
    "snippets/**/*.py": ["kaen_site"],
    **{
        f"kaen_site/{layer}/**/*.py" if layer else "kaen_site/*.py": [
            *(f"kaen_site.{later}" for later in LAYERS[place + 1 :]),
            *["mkdocs"] * (place < LAYERS.index("site")),
            *["kaen_nn", "kaen_site.pages"] * (layer == "run"),
        ]
        for place, layer in enumerate(LAYERS)
    },
    # Only their list, and the kinds themselves, name a kind of block.
    "kaen_site/render/*.py": ["kaen_site.render.blocks"],
    "kaen_site/render/[np]*/*.py": ["kaen_site.render.blocks"],
}
KINDS = "kaen_site.render.blocks.KINDS"


def imports(pattern):
    for file in REPOSITORY.glob(pattern):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("pattern", FORBIDDEN)
def test_nothing_imports_against_the_flow(pattern):
    found = set(imports(pattern))
    assert found
    assert not [n for n in found for bad in FORBIDDEN[pattern] if f"{n}.".startswith(f"{bad}.")]


def test_every_folder_has_its_place_in_the_flow():
    assert {file.parent.name for file in REPOSITORY.glob("kaen_site/*/__init__.py")} == {
        *LAYERS[1:]
    }


def test_the_site_and_the_commands_know_only_the_list_of_kinds():
    found = {*imports("kaen_site/site/*.py"), *imports("kaen_site/commands/*.py")}
    assert {name for name in found if name.startswith("kaen_site.render.blocks")} == {KINDS}


LIBRARIES = "numpy", "matplotlib", "IPython", "jupytext", "nbconvert", "openpyxl", "markdown_exec"


@pytest.mark.parametrize(
    ("module", "slow"), [("builder", LIBRARIES), ("plugin", ("kaen_site.pages", "kaen_site.run"))]
)
def test_a_build_starts_without_what_is_slow_to_load(module, slow):
    code = f"import sys, kaen_site.site.{module}; print([m for m in {slow} if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
