"""The fork server: it loads NumPy and matplotlib once, and forks one fresh process per snippet.

It never imports `kaen_nn`, so that every run reads the library as it is now.
"""

import gc
import os
import signal
import socket
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from kaen_site.language.notation import localize
from kaen_site.run.result import Failure
from kaen_site.run.worker.execute import execute
from kaen_site.run.worker.figures import gallery

IDLE = 0.3  # seconds


def main(descriptor: int, is_live: bool, languages: list[str], fonts: list[str]) -> None:
    for language in languages:
        localize("0", language)  # loads its rules
    gallery.prepare(fonts)
    gc.freeze()  # otherwise each worker's first collection copies all of this memory
    gc.enable()
    _serve(socket.socket(fileno=descriptor), languages[0] if is_live else None)
    os._exit(0)


def _serve(requests: socket.socket, rehearsal: str | None) -> None:
    """The next worker always stands ready, and takes its request itself."""
    workers: set[int] = set()
    try:
        is_taken = b"!"
        while is_taken:
            workers = {pid for pid in workers if os.waitpid(pid, os.WNOHANG) == (0, 0)}
            ours, theirs = socket.socketpair()
            if (pid := os.fork()) == 0:
                ours.close()
                _stand_by(requests, theirs, rehearsal)
            workers.add(pid)
            theirs.close()
            with ours:
                is_taken = ours.recv(1)
    finally:
        for pid in workers:
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _stand_by(requests: socket.socket, server: socket.socket, rehearsal: str | None) -> None:
    try:
        if rehearsal and not wait([requests], IDLE):
            gallery.rehearse(rehearsal)
        # The socket ends when the build does, however it died.
        if descriptors := socket.recv_fds(requests, 1, 2)[1]:
            for waiting in (requests, server):
                with waiting:
                    waiting.sendall(b"!")
            _work(*descriptors)
    finally:
        os._exit(1)


def _work(channel: int, output: int) -> None:
    os.setsid()  # a group of its own, so that its children can be stopped with it
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.set_inheritable(channel, False)
    build = Connection(channel)
    build.send(os.getpid())
    try:
        build.send(execute(build.recv(), build.send))
    except Exception as error:
        build.send(Failure(f"kaen's worker failed: {error!r}", details=traceback.format_exc()))
    build.poll(None)  # wait to be stopped, so that the build never signals a reused id
