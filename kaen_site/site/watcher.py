"""Hearing of changed files from the system. It stands in for the observer of MkDocs' server."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

# Reading a file is an event too, and a build reads them all.
_CHANGES: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileModifiedEvent),
    *(events.FileDeletedEvent, events.FileMovedEvent, events.FileClosedEvent),
    *(events.DirCreatedEvent, events.DirDeletedEvent, events.DirMovedEvent),
]
_NEVER_READ = ("site", "node_modules", "__pycache__")


class Watcher(events.FileSystemEventHandler):
    def __init__(self, on_change: Callable[[Path, bool], None]) -> None:
        """`on_change` is also told whether the file's writer is done with it."""
        self._on_change = on_change
        self._last: bytes | str = ""
        self._observer = Observer()
        self._watches: dict[tuple[Path, bool, int], ObservedWatch] = {}
        self._server: events.FileSystemEventHandler | None = None

    def wake(self) -> None:
        """Ask the server for a build."""
        if self._server:
            self._server.dispatch(events.FileModifiedEvent(""))

    def cover(self, root: Path, sources: list[Path], read: Iterable[str]) -> bool:
        """Watch the project, these folders and these files. Returns whether any watch is new."""
        trees = {
            folder
            for folder in (*filter(_may_be_read, root.iterdir()), *sources)
            if folder.is_dir()
        }
        trees = {tree for tree in trees if not any(parent in trees for parent in tree.parents)}
        prefixes = tuple(f"{tree}{os.sep}" for tree in trees)
        paths = (name if name.startswith(os.sep) else f"{root}{os.sep}{name}" for name in read)
        loose = [Path(path) for path in paths if not f"{path}{os.sep}".startswith(prefixes)]
        folders = {root, *map(_nearest_folder, [*loose, *sources])} - trees
        folders = {folder for folder in folders if not str(folder).startswith(prefixes)}
        # A folder that was replaced, as by `git checkout`, has a new number and needs a new watch.
        wanted = {(folder, folder in trees, folder.stat().st_ino) for folder in trees | folders}
        for gone in self._watches.keys() - wanted:
            with suppress(KeyError):
                self._observer.unschedule(self._watches.pop(gone))
        new = wanted - self._watches.keys()
        for key in new:
            with suppress(FileNotFoundError, PermissionError):
                self._watches[key] = self._observer.schedule(
                    self, str(key[0]), recursive=key[1], event_filter=_CHANGES
                )
        return not new.isdisjoint(self._watches)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        is_closed = isinstance(event, events.FileClosedEvent)
        if is_closed and event.src_path != self._last:
            return  # it was open for writing, as a database always is, but not written
        self._last = "" if is_closed else event.src_path
        for name in filter(None, (event.src_path, event.dest_path)):
            path = Path(os.fsdecode(name))
            if "__pycache__" not in path.parts and not path.name.endswith((".draft", ".swp", "~")):
                self._on_change(path, is_closed or name == event.dest_path)

    # What MkDocs' server calls.

    def schedule(self, handler: events.FileSystemEventHandler, *_: object, **__: object) -> None:
        self._server = handler

    def start(self) -> None:
        self._observer.start()

    def stop(self) -> None:
        self._observer.stop()

    def join(self) -> None:
        self._observer.join()


def _may_be_read(folder: Path) -> bool:
    hidden = folder.name.startswith(".") or folder.name in _NEVER_READ
    return not hidden and not (folder / "pyvenv.cfg").exists()


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.is_dir())
