"""Messages to and from `parlor env`."""

import contextlib
import io
import os
import struct
import subprocess
import tempfile
import weakref
from typing import IO, cast

import numpy as np
from numpy.typing import NDArray

HEAD = struct.Struct("<cI")
REFUSED = b"E"


class ParlorError(RuntimeError):
    """The `parlor` program is missing, did not accept its arguments, or failed."""


class Process:
    """A running `parlor env`. It ends when this object is closed or collected."""

    def __init__(self, arguments: list[str]) -> None:
        binary = os.environ.get("PARLOR_BINARY", "parlor")
        # A pipe that nobody reads could fill, and stop the program.
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            process = subprocess.Popen(
                [binary, "env", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr
            )
        except OSError as error:
            self._stderr.close()
            advice = "put parlor on PATH, or name it in PARLOR_BINARY"
            raise ParlorError(f"cannot start {binary}: {error.strerror}; {advice}") from None
        self._requests = cast(io.BufferedWriter, process.stdin)
        self._answers = cast(io.BufferedReader, process.stdout)
        self._process = process
        self.close = weakref.finalize(self, _end, process, self._requests, self._answers, self._stderr)

    def ask(self, kind: bytes, body: bytes = b"") -> NDArray[np.uint8]:
        """Send a request, and give the body of its answer."""
        if not self.close.alive:
            raise ParlorError("these games are closed")
        # If the program has ended, receive tells why.
        with contextlib.suppress(OSError):
            self._requests.write(HEAD.pack(kind, len(body)) + body)
            self._requests.flush()
        return self.receive()

    def receive(self) -> NDArray[np.uint8]:
        """The body of the next answer. A refusal raises ValueError."""
        try:
            kind, length = HEAD.unpack(self._read(HEAD.size).data)
            body = self._read(length)
        except BaseException:
            # After an interruption, the rest of this answer would pass for the next one.
            self.close()
            raise
        if kind == REFUSED:
            raise ValueError(body.tobytes().decode())
        return body

    def _read(self, length: int) -> NDArray[np.uint8]:
        body = np.empty(length, np.uint8)
        if self._answers.readinto(body.data) < length:
            status = self._process.wait()
            self._stderr.seek(0)
            reason = self._stderr.read().decode(errors="replace").strip()
            raise ParlorError(reason or f"parlor ended with status {status}")
        return body


def _end(process: "subprocess.Popen[bytes]", *streams: IO[bytes]) -> None:
    # The end of input is not enough: a forked child may hold the pipe open, or an opponent be thinking.
    process.terminate()
    for stream in streams:
        with contextlib.suppress(OSError):
            stream.close()
    process.wait()
