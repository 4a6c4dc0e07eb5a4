"""The snippets' own time: plain Python runs them side by side, and saves each figure once.

NumPy and matplotlib load only once, and nothing is checked, translated or published.
"""

import io
import multiprocessing
import os
import runpy
from pathlib import Path

import matplotlib.pyplot as plt


def run(snippet: Path) -> None:
    runpy.run_path(str(snippet))
    plt.savefig(io.StringIO(), format="svg")
    plt.close()


if __name__ == "__main__":
    plt.switch_backend("svg")
    # With one process a core, the third slow cell would wait for the other two.
    with multiprocessing.get_context("fork").Pool((os.cpu_count() or 1) + 1) as pool:
        pool.map(run, sorted(Path("snippets").glob("*.py")), chunksize=1)
