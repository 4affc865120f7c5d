"""The process ``baize env``, and its messages."""

import contextlib
import json
import os
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterator
from io import BufferedReader
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from baize._errors import BinaryError, IllegalActionError, RequestError

VERSION = 1
"""The version of the protocol, and of the arrays' meaning."""

_HEADER = struct.Struct("<4sII")
_LONGEST_REQUEST = 1 << 20
_LONGEST_REPLY = 1 << 28
_TICK = 0.1


def _find() -> str:
    name = os.environ.get("BAIZE_BIN")
    path = shutil.which(name or "baize") or (name and shutil.which(os.path.abspath(name)))
    if path:
        return path
    if name:
        raise BinaryError(f"BAIZE_BIN is {name!r}, which is not a program")
    raise BinaryError("the baize binary was not found: put it on the PATH, or name it in BAIZE_BIN")


class _Process:
    """A child, which is ended if it is silent for too long while a reply is awaited."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115 (end closes it)
        try:
            # In a session of its own, Ctrl-C at a prompt does not end it. It ends when its input does.
            self.child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors, start_new_session=True
            )
        except OSError as error:
            self.errors.close()
            raise BinaryError(f"{command[0]} could not be started: {error.strerror}") from error
        assert self.child.stdin
        self.input, self.output = self.child.stdin, cast(BufferedReader, self.child.stdout)
        if sys.platform == "linux":
            import fcntl

            # A wide pipe takes a batch in one go. The system may refuse, which only costs speed.
            with contextlib.suppress(OSError):
                fcntl.fcntl(self.output, fcntl.F_SETPIPE_SZ, 1 << 20)
        self.owner = os.getpid()
        self.awaited, self.heard, self.timed_out = False, 0, False
        self._ended = threading.Event()
        threading.Thread(target=self._watch, args=(timeout,), name="baize watchdog", daemon=True).start()

    def _watch(self, timeout: float) -> None:
        # It counts ticks and not the clock, so that time spent suspended is not silence.
        heard, silence = self.heard, 0.0
        while not self._ended.wait(_TICK):
            silence = silence + _TICK if self.awaited and heard == self.heard else 0
            heard = self.heard
            if silence >= timeout:
                self.timed_out = True
                self._kill()
                return

    def _kill(self) -> None:
        if sys.platform == "win32":
            self.child.kill()
        elif self.child.returncode is None:
            # A wrapper script's own children would keep the pipe open.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)

    def last_words(self) -> str:
        """Says how a child that has closed its pipes ended."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.child.wait(1)
        status = self.child.returncode
        how = "closed its output" if status is None else f"ended with status {status}"
        if status is not None and status < 0:
            how = f"was ended by signal {-status}"
        self.errors.seek(0)
        said = self.errors.read(2000).decode(errors="replace").strip()
        return f"{how}, saying: {said}" if said else how

    def end(self) -> None:
        if os.getpid() != self.owner:
            return
        self._ended.set()
        self._kill()
        self.child.wait()
        for file in self.input, self.output, self.errors:
            with contextlib.suppress(OSError):
                file.close()


class Binary:
    """One ``baize env``. Threads may share it."""

    def __init__(self, workers: int | None, timeout: float) -> None:
        if not timeout > 0:
            raise RequestError(f"timeout must be more than 0 seconds, not {timeout}")
        if workers is not None and not 1 <= workers <= 1024:
            raise RequestError(f"workers must be from 1 to 1024, not {workers}")
        self._path, self._timeout = _find(), timeout
        self._process = _Process([self._path, "env", *([f"--workers={workers}"] if workers else [])], timeout)
        self._end = weakref.finalize(self, self._process.end)
        self._lock = threading.Lock()
        self._failure = "the environment is closed"
        self.unused: list[int] = []
        """Batches to drop before the next request. The collector cannot do that, as it may run during one."""
        self._greet()

    def _greet(self) -> None:
        try:
            with self._exchange():
                greeting = self._process.output.readline(100)
                if not greeting:
                    raise EOFError
                if greeting != f"baize env {VERSION}\n".encode():
                    raise BinaryError(f"{self._path} said {greeting.decode(errors='replace').strip()!r}")
        except BinaryError as error:
            raise BinaryError(
                f"this package needs a binary that speaks version {VERSION} of 'baize env', so take both "
                f"from one release: {error}"
            ) from None

    @property
    def pid(self) -> int:
        return self._process.child.pid

    def close(self) -> None:
        self._end()

    @contextlib.contextmanager
    def _exchange(self) -> Iterator[None]:
        """Guards a request and its reply. If either is cut short, what follows could not be trusted."""
        process = self._process
        if os.getpid() != process.owner:
            raise BinaryError("the environment belongs to the process that made it: make another after a fork")
        with self._lock:
            if not self._end.alive:
                raise BinaryError(self._failure)
            process.heard += 1
            process.awaited = True
            try:
                yield
            except (EOFError, OSError):
                how = f"was silent for {self._timeout:g} s" if process.timed_out else process.last_words()
                self._failure = f"{self._path} {how}"
                self.close()
                raise BinaryError(self._failure) from None
            except BaseException as error:
                self._failure = f"the environment was closed when a call was cut short by {error!r}"
                self.close()
                raise
            finally:
                process.awaited = False

    def _read(self, size: int) -> NDArray[np.uint8]:
        data = np.empty(size, np.uint8)
        if self._process.output.readinto(data.data) != size:
            raise EOFError
        self._process.heard += 1
        return data

    def _send(self, kind: bytes, batch: int, body: bytes) -> tuple[bytes, NDArray[np.uint8]]:
        self._process.input.write(_HEADER.pack(kind, batch, len(body)) + body)
        self._process.input.flush()
        while True:
            kind, _, size = _HEADER.unpack(self._read(_HEADER.size).data)
            if kind not in (b"data", b"json", b"fail", b"wait") or size > _LONGEST_REPLY:
                raise BinaryError(f"{self._path} sent {kind!r}, which is not a reply of 'baize env'")
            reply = self._read(size)
            if kind != b"wait":
                return kind, reply

    def send(self, kind: bytes, batch: int, body: bytes) -> NDArray[np.uint8]:
        """Returns the reply's body, which is the caller's to keep."""
        if len(body) > _LONGEST_REQUEST:
            raise RequestError(f"the request has {len(body)} bytes, and may have {_LONGEST_REQUEST}")
        with self._exchange():
            while self.unused:
                self._send(b"drop", self.unused.pop(), b"")
            kind, reply = self._send(kind, batch, body)
        if kind == b"fail":
            failure = json.loads(reply.tobytes())
            raise (IllegalActionError if failure.get("illegal") else RequestError)(failure["error"].strip())
        return reply

    def ask(self, kind: bytes, batch: int, **arguments: object) -> Any:
        """Sends JSON, and returns JSON."""
        return json.loads(self.send(kind, batch, json.dumps(arguments).encode()).tobytes())
