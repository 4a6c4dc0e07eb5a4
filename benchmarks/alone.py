"""The snippets' own time: plain Python runs them side by side, and saves each figure once.

Nothing is checked, translated or published. They share one import of NumPy and matplotlib, or
with the argument `apart` each makes its own, as `python snippet.py` would.
"""

import io
import multiprocessing
import os
import runpy
import sys
from pathlib import Path


def run(snippet: Path) -> None:
    import matplotlib.pyplot as plt

    runpy.run_path(str(snippet))
    plt.savefig(io.StringIO(), format="svg")
    plt.close()


if __name__ == "__main__":
    os.environ["MPLBACKEND"] = "svg"
    if not (is_apart := "apart" in sys.argv):
        import matplotlib.pyplot  # noqa: F401
    # With one process a core, the third slow cell would wait for the other two.
    workers = (os.cpu_count() or 1) + 1
    with multiprocessing.get_context("fork").Pool(
        workers, maxtasksperchild=is_apart or None
    ) as pool:
        pool.map(run, sorted(Path("snippets").glob("*.py")), chunksize=1)
