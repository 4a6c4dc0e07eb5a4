"""Watching what a snippet reads, so that the cache knows when its result is out of date."""

import builtins
import os
import site
import sys
import sysconfig
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any

import matplotlib

from kaen_site.listening import before, before_looking_at_a_path
from kaen_site.problems import AuthorError
from kaen_site.project import PACKAGE
from kaen_site.run.inputs import READ_BACK, UNSEEN, WRITTEN, Input, fingerprint
from kaen_site.run.job import Job
from kaen_site.run.worker.compiled import COMPUTING, may_read_unseen

# What another process, a C function, a database or a server reads cannot be seen from here.
_BLIND_EVENTS = {
    *("subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn"),
    *("os.spawn", "socket.connect", "sqlite3.connect", "ctypes.dlsym"),
}
# Installed code is covered by its version.
INSTALLED = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
_UNTRACKED = tuple(
    f"{folder}{os.sep}"
    for folder in (*INSTALLED, matplotlib.get_cachedir(), "/dev", "/proc", "/sys")
)


class Tracker:
    def __init__(self, job: Job, report: Callable[[object], None]) -> None:
        self._job, self._report = job, report
        self._environment = dict(os.environ)
        self._seen: set[Input] = set()
        self._imports: set[str] = set()
        self._asked_for: set[str] = set()
        self._pauses: dict[int, list[FrameType]] = defaultdict(list)  # by thread, who paused it
        self._stopped = False
        self._is_authors = cache(
            lambda f: self._tracks(f) and not f.startswith(("<", str(PACKAGE)))
        )
        self._reporting = threading.Lock()

    def start(self) -> None:
        sys.dont_write_bytecode = True
        sys.addaudithook(self._on_audit)
        sys.meta_path.insert(0, self)
        # No audit event tells of exists(), of a variable, or of an import that is already loaded.
        before_looking_at_a_path(partial(self._note_path, "file"))
        variables = type(os.environ)
        before(
            variables, "__getitem__", lambda _, name: self._note(("variable", os.fsdecode(name)))
        )
        before(variables, "__iter__", lambda _: self._note(("variables", "")))
        before(builtins, "__import__", self._on_import)

    def finish(self) -> list[str]:
        """Stop watching. Returns the modules that were imported from snippets/."""
        has_children = any(name.startswith("multiprocessing.popen_") for name in sys.modules)
        if has_children or may_read_unseen(self._asked_for):
            self._note(UNSEEN)
        self._stopped = True
        folder = f"{self._job.root / 'snippets'}{os.sep}"
        modules = (module for name, module in list(sys.modules.items()) if name != "__main__")
        files = (getattr(module, "__dict__", {}).get("__file__") for module in modules)
        paths = map(os.path.normpath, filter(self._tracks, files))
        return sorted(path.removeprefix(folder) for path in paths if path.startswith(folder))

    def data_files(self) -> list[str]:
        """The files that it read in snippets/, other than itself."""
        folder = self._job.root / "snippets"
        read = {self._job.root / name for kind, name in self._seen if kind == "file"}
        inside = (path for path in read - {self._job.snippet} if path.is_relative_to(folder))
        return sorted(path.relative_to(folder).as_posix() for path in inside if path.is_file())

    def take_imports(self) -> list[str]:
        imports, self._imports = self._imports, set()
        return sorted(imports)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop watching this thread, but for the author's own code, such as a tick's formatter."""
        pauses = self._pauses[threading.get_ident()]
        pauses.append(sys._getframe(2))
        try:
            yield
        finally:
            pauses.pop()

    @property
    def _watching(self) -> bool:
        pauses = self._pauses[threading.get_ident()]
        if self._stopped or not pauses:
            return not self._stopped
        frame: FrameType | None = sys._getframe(1)
        while frame and frame is not pauses[-1]:
            if self._is_authors(frame.f_code.co_filename):
                return True
            frame = frame.f_back
        return False

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Depend on each place where the module could lie, and not on those folders' listings."""
        with self.paused():
            finders = (finder for finder in sys.meta_path if finder is not self)
            spec = next(filter(None, (f.find_spec(name, path, target) for f in finders)), None)
        stem = name.rpartition(".")[2]
        for folder in path or sys.path:
            self._note_path("file", f"{folder}/{stem}.py")
            self._note_path("file", f"{folder}/{stem}/__init__.py")
        return spec

    def _on_audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if isinstance(path, str) and "__pycache__" in path and self._tracks(path):
                # Python then reads the source. Bytecode survives an edit within one second.
                raise FileNotFoundError(path)
            if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                self._note_path("file", path)
            if flags & (os.O_WRONLY | os.O_RDWR):
                self._note_path(WRITTEN, path)
        elif event in ("os.listdir", "os.scandir"):
            self._note_path("listing", arguments[0] or ".")
        elif event in ("os.rename", "os.link", "os.symlink"):
            self._note_path(WRITTEN, arguments[1])
        elif event in _BLIND_EVENTS:
            self._note(UNSEEN)

    def _on_import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> None:
        package, importer = name.partition(".")[0], globals or {}
        by = str(importer.get("__name__")).partition(".")[0]
        if level or (by in COMPUTING and not self._tracks(importer.get("__file__"))):
            return
        if self._watching and self._tracks(importer.get("__file__")):
            self._imports.add(package)
        if self._watching and by not in (package, "importlib", *COMPUTING):
            self._asked_for.add(package)

    def _tracks(self, path: str | None) -> bool:
        if not path:
            return False
        return path.startswith(f"{self._job.library}{os.sep}") or not path.startswith(_UNTRACKED)

    def _note_path(self, kind: str, path: object) -> None:
        if not self._watching or not isinstance(path, str | bytes | os.PathLike):
            return
        absolute = os.path.abspath(os.fsdecode(path))  # noqa: PTH100
        if self._tracks(f"{absolute}{os.sep}"):
            name = absolute.removeprefix(f"{self._job.root}{os.sep}")
            # A notebook runs in its own folder, and what it writes there is left out of the site.
            is_notebook = self._job.cells and self._job.snippet.suffix == ".ipynb"
            if (
                kind == WRITTEN
                and not is_notebook
                and absolute.startswith(f"{self._job.docs}{os.sep}")
            ):
                raise AuthorError(
                    f"It writes {name}, which would be published without passing the gate. "
                    "Print it, or leave a figure open or a workbook in a variable."
                )
            if kind == WRITTEN and ("file", name) in self._seen:
                self._note(UNSEEN)  # it changed its own input
            if (WRITTEN, name) not in self._seen:
                self._note((kind, name))
            elif kind == "file":
                self._note((READ_BACK, name))

    def _note(self, source: Input) -> None:
        if source in self._seen or not self._watching:
            return
        self._seen.add(source)
        with self.paused():
            # Taken before the snippet reads it: an edit during the run then outdates the run.
            state = fingerprint(source, self._job.root, self._environment)
            with self._reporting:
                self._report((source, state))
