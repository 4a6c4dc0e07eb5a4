"""Running a cell in the manner of the place where it was written."""

import ast
import builtins
import io
import linecache
import os
import re
import sys
import traceback
import warnings
from contextlib import ExitStack, chdir, redirect_stderr
from dataclasses import replace
from functools import cached_property
from types import ModuleType
from typing import Any

from kaen_site.cells import AWAITING, Cell, run_cell
from kaen_site.listening import before
from kaen_site.run.job import Job
from kaen_site.run.worker.figures.gallery import Gallery, is_plotting_call
from kaen_site.run.worker.outputs import Outputs
from kaen_site.run.worker.tracker import Tracker

_RICH = re.compile(r"_repr_(?!pretty)\w+_|_ipython_display_")


class Manners:
    def __init__(self, job: Job, tracker: Tracker, outputs: Outputs, gallery: Gallery) -> None:
        self._job, self._tracker, self._outputs, self._gallery = job, tracker, outputs, gallery
        self._main = vars(sys.modules["__main__"])
        self._session = _fresh_module()
        self._wants_shell = True
        setattr(builtins, "display", lambda *values, **options: self._display(values, options))  # noqa: B010
        before(builtins, "__import__", self._on_import)

    def run(self, cell: Cell) -> None:
        file = str(self._job.root / cell.page if cell.page else self._job.snippet)
        with ExitStack() as undo:
            if cell.page:
                lines = ["\n"] * (cell.line - 1) + cell.code.splitlines(keepends=True)
                linecache.cache[file] = 0, None, lines, file  # tracebacks then show the code
                undo.enter_context(chdir(self._job.root / cell.folder))
                sys.path[0] = os.getcwd()  # noqa: PTH109
            if cell.manner in ("snippet", "notebook"):
                self._as_in_jupyter(cell, file)
            else:
                undo.enter_context(redirect_stderr(io.StringIO()))
                undo.callback(os.environ.update, COLUMNS=os.environ["COLUMNS"])
                os.environ["COLUMNS"] = str(cell.width)
                self._as_in_markdown_exec(cell, file)

    def _as_in_jupyter(self, cell: Cell, file: str) -> None:
        if is_page := cell.manner == "notebook":
            warnings.filterwarnings("default", category=RuntimeWarning)
            warnings.filterwarnings("default", category=UserWarning)
            warnings.filterwarnings("ignore", "constrained_layout not applied")  # it is ours
            self._gallery.as_in_jupyter = True
            warnings.showwarning = lambda message, kind, *_: print(f"{kind.__name__}: {message}")
        if is_page or not _is_python(cell.code):
            cell = replace(cell, code=self._shell.transform_cell(cell.code).rstrip())
        if is_page:
            self._shell.history_manager.input_hist_parsed.append(cell.code)  # which is `In`
        try:
            value = run_cell(cell, self._main, file)
        except Exception as error:
            if not cell.may_fail:
                raise
            value = print(traceback.format_exception_only(error)[-1], end="")
        if value is not None and not is_plotting_call(cell.code, self._main):
            if is_page:
                self._remember(value)
            if is_page or any(map(_RICH.fullmatch, dir(type(value)))):
                self._display([value], {})
            elif not self._outputs.add_own(value):
                print(repr(value))
        self._outputs.take_figures(value)

    def _remember(self, value: object) -> None:
        """Under Jupyter's names for the latest results, and for each by its cell's number."""
        main, history = self._main, self._shell.history_manager
        number = len(history.input_hist_parsed) - 1
        main["___"], main["__"], main["_"] = main.get("__"), main.get("_"), value
        history.output_hist[number] = main[f"_{number}"] = value  # which is `Out`

    def _as_in_markdown_exec(self, cell: Cell, file: str) -> None:
        namespace = self._session if cell.manner.endswith("session") else _fresh_module()
        sys.modules[namespace.__name__] = namespace  # dataclasses and pickle look it up
        self._gallery.leaves_out_saved = True  # the fence prints those itself
        if not cell.manner.startswith("console"):
            run_cell(cell, vars(namespace), file)
        for typed in re.findall(
            r"(?m)^>>> .*(?:\n\.\.\.(?: .*)?$)*", cell.code * cell.manner.startswith("console")
        ):
            print(typed)
            try:
                code = "\n".join(line[4:] for line in typed.split("\n"))
                if (value := run_cell(Cell("", code, 1), vars(namespace), "<console>")) is not None:
                    print(repr(value))
            except Exception as error:  # without its frames, whose look varies with Python
                print("Traceback (most recent call last):\n  ...")
                print(traceback.format_exception_only(error)[-1], end="")
        self._outputs.take_figures()

    def _display(self, values: Any, options: dict[str, Any]) -> None:
        for value in values:
            if not self._outputs.add_own(value):
                self._shell  # noqa: B018
                sys.modules["IPython.display"].display(value, **options)

    def _on_import(self, name: str, *_: object, **__: object) -> None:
        if self._wants_shell and name in ("IPython.display", "IPython"):
            self._shell  # noqa: B018  # without one, `display` would only print

    @cached_property
    def _shell(self) -> Any:
        self._wants_shell = False
        with self._tracker.paused():
            import IPython.display  # noqa: F401

            from kaen_site.run.worker.jupyter import start_shell

            return start_shell(self._outputs)


def _fresh_module() -> ModuleType:
    return ModuleType("_code_block")


def _is_python(code: str) -> bool:
    try:
        compile(code, "", "exec", ast.PyCF_ONLY_AST | AWAITING)
    except SyntaxError:
        return False
    return True
