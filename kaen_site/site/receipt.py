"""All that the last good build looked at. While none of it changes, there is nothing to build."""

import os
import sys
import time
from collections.abc import Iterable
from os import lstat, stat  # not those that are listened to
from pathlib import Path
from stat import S_ISDIR, S_ISLNK
from typing import Any

from kaen_site.files import digest, recall, remember
from kaen_site.listening import before_looking_at_a_path

TICK = 2 * 10**9  # nanoseconds; on the coarsest disks, two changes so close get the same time

Look = tuple[str, bool]  # a path, and whether it was listed
Stamp = tuple[int, ...]  # empty for a path that is missing; the last number is its time of change


class Receipt:
    def __init__(self, cache: Path, settings: Iterable[object]) -> None:
        self._file = cache / "receipt"
        process = sys.version, sys.path, __file__, Path.cwd(), sorted(os.environ.items())
        self._key = digest(repr((*settings, *process)))
        self._stamps: dict[Look, Stamp] = {}
        self._is_listening = False

    def holds(self) -> bool:
        key, stamps = recall(self._file) or ("", {})
        return key == self._key and all(_stamp(*look) == then for look, then in stamps.items())

    def listen(self) -> None:
        """For the rest of this process."""
        self._began, self._is_listening = time.time_ns(), True
        sys.addaudithook(self._on_audit)
        before_looking_at_a_path(self._note)

    def keep(self, site: Path, scratch: Iterable[Path]) -> None:
        """`site` is as the build left it, and `scratch` held only what the build itself made."""
        self._is_listening = False
        own = tuple(f"{folder}{os.sep}" for folder in (site, *scratch))
        stamps = {
            look: stamp
            for look, stamp in self._stamps.copy().items()
            if not f"{look[0]}{os.sep}".startswith(own)
        }
        if any(stamp and stamp[-1] > self._began - TICK for stamp in stamps.values()):
            return
        for folder, _, names in os.walk(site):
            for look in ((folder, True), *((f"{folder}{os.sep}{name}", False) for name in names)):
                stamps[look] = _stamp(*look)
        remember(self._file, (self._key, stamps))

    def _on_audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self._note(arguments[0])
        elif event in ("os.listdir", "os.scandir"):
            self._note(arguments[0] or ".", is_listed=True)

    def _note(self, path: object, is_listed: bool = False) -> None:
        if self._is_listening and isinstance(path, str | bytes | os.PathLike):
            look = os.fsdecode(path), is_listed
            if look not in self._stamps and "__pycache__" not in look[0]:
                self._stamps[look] = _stamp(*look)


def _stamp(path: str, is_listed: bool) -> Stamp:
    link: Stamp = ()
    try:
        if S_ISLNK((status := lstat(path)).st_mode):
            link = (status.st_ctime_ns,)
            status = stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return link
    if S_ISDIR(status.st_mode) and not is_listed:
        return *link, status.st_ino, 0  # that it is there says nothing of what it holds
    return *link, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
