"""The fork server: it loads NumPy and matplotlib once, and forks one fresh process per snippet.

It never imports `kaen_nn`, so that every run reads the library as it is now.
"""

import gc
import os
import signal
import socket
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

from kaen_site.language.notation import localize
from kaen_site.run.result import Failure
from kaen_site.run.worker.execute import execute
from kaen_site.run.worker.figures import gallery


def serve(requests: socket.socket) -> None:
    workers: set[int] = set()
    try:
        # The socket ends when the build does, however it died.
        while descriptors := socket.recv_fds(requests, 1, 2)[1]:
            requests.sendall(b"!")
            workers = {pid for pid in workers if os.waitpid(pid, os.WNOHANG) == (0, 0)}
            if (pid := os.fork()) == 0:
                _work(requests, *descriptors)
            workers.add(pid)
            for descriptor in descriptors:
                os.close(descriptor)
    finally:
        for pid in workers:
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _work(requests: socket.socket, channel: int, output: int) -> None:
    try:
        requests.close()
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
    finally:
        os._exit(1)


def main(descriptor: int, languages: list[str], fonts: list[str]) -> None:
    for language in languages:
        localize("0", language)  # loads its rules
    gallery.prepare(fonts)
    gc.freeze()  # otherwise each worker's first collection copies all of this memory
    gc.enable()
    serve(socket.socket(fileno=descriptor))
    os._exit(0)
