"""The build's side of the fork server: starting a worker, and holding it to its limits."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from kaen_site.assets.fonts import figure_fonts
from kaen_site.problems import AuthorError
from kaen_site.run.inputs import Inputs
from kaen_site.run.job import RAW_LIMIT, TOO_MUCH_OUTPUT, Job
from kaen_site.run.result import Failure, Result

_PATROL = 0.05  # seconds between looks at a worker's limits

_CANCELLED = Failure("The run was cancelled.")
_VANISHED = Failure(
    "The process ended before the last cell did: it called os._exit(), crashed or was killed. "
    "Run the file with Python to see where."
)
_STILLBORN = (
    "Python could not start with NumPy and matplotlib, so nothing ran. Its error is in the "
    "terminal, above this one. Mend the installation, for example with `uv sync`."
)


class Interpreter:
    def __init__(
        self, environment: Mapping[str, str], languages: Sequence[str], is_live: bool
    ) -> None:
        self._environment, self._languages, self._is_live = environment, languages, is_live
        self._lock = threading.RLock()
        self._server: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        self.ready_since = 0.0  # when the server first answered

    def start(self) -> socket.socket:
        with self._lock:
            if self._server is None or (self.ready_since and self._server[0].poll() is not None):
                ours, theirs = socket.socketpair()
                command = [sys.executable, "-P", "-u", "-m", "kaen_site.run.worker"]
                with theirs:
                    fonts = list(map(str, figure_fonts()))
                    arguments = theirs.fileno(), self._is_live, self._languages, fonts
                    process = subprocess.Popen(
                        [*command, json.dumps(arguments)],
                        env=self._environment,
                        stdin=subprocess.DEVNULL,
                        pass_fds=[theirs.fileno()],
                        start_new_session=True,  # Ctrl-C is for the build, which then stops it
                    )
                self._server = process, ours
            return self._server[1]

    def close(self) -> None:
        with self._lock:
            if self._server:
                process, requests = self._server
                requests.close()
                if not self.ready_since:
                    process.kill()  # it may be still loading, and has no worker to stop
                process.wait()
                self._server = None

    def run(
        self, job: Job, timeout: float, inputs: Inputs, cancelled: threading.Event
    ) -> Result | Failure:
        """Run the job in a fresh process, adding to `inputs` as it reads."""
        ours, theirs = socket.socketpair()
        pid = None
        with tempfile.TemporaryFile() as output, Connection(ours.detach()) as worker:
            try:
                with theirs, self._lock:
                    requests = self.start()
                    socket.send_fds(requests, [b"!"], [theirs.fileno(), output.fileno()])
                    requests.recv(1)  # macOS drops a socket that is closed while on its way
                pid = worker.recv()
                self.ready_since = self.ready_since or time.monotonic()
                worker.send(job)
                return _supervise(worker, output.fileno(), timeout, inputs, cancelled)
            except (EOFError, ConnectionError):
                return _VANISHED if self.ready_since else Failure(_STILLBORN)
            except AuthorError as error:
                return Failure(str(error))
            finally:
                if pid:
                    with suppress(ProcessLookupError, PermissionError):
                        os.killpg(pid, signal.SIGKILL)


def _supervise(
    worker: Connection, output: int, timeout: float, inputs: Inputs, cancelled: threading.Event
) -> Result | Failure:
    deadline = time.monotonic() + timeout
    while not cancelled.is_set():
        message = worker.recv() if worker.poll(_PATROL) else None
        if os.fstat(output).st_size > RAW_LIMIT:
            return Failure(TOO_MUCH_OUTPUT)
        if isinstance(message, Result | Failure):
            return message
        if message:
            source, state = message
            inputs[source] = state
        if time.monotonic() > deadline:
            return Failure(
                f"Stopped at the time limit of {timeout:g} s. "
                "Shorten the run, or raise KAEN_TIMEOUT."
            )
    return _CANCELLED
