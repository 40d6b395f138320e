"""A gateway that wireproof starts itself, and always stops."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile

import httpx

from wireproof.model import WireproofError

_START_SECONDS = 180
_STOP_SECONDS = 5
_LAST_BYTES = 1500


@contextmanager
def running(command: Sequence[str], url: httpx.URL) -> Iterator[None]:
    """Enters once the gateway accepts connections at `url`."""
    address = url.host, url.port or (443 if url.scheme == "https" else 80)
    if _accepts(address):
        raise WireproofError(f"Something already listens on port {address[1]}. Stop it, or leave the command out.")
    with TemporaryFile() as output:
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
            )
        except OSError as error:
            raise WireproofError(f"Cannot run {command[0]}: {error.strerror}.") from None
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _accepts(address):
                if (status := process.poll()) is not None or time.monotonic() > deadline:
                    fate = f"took over {_START_SECONDS} s" if status is None else f"exited with status {status}"
                    output.seek(max(0, output.seek(0, os.SEEK_END) - _LAST_BYTES))
                    words = output.read().decode(errors="replace").strip() or "nothing"
                    raise WireproofError(
                        f"The gateway {fate} before it listened on port {address[1]}. It printed:\n{words}"
                    )
                time.sleep(0.05)
            yield
        finally:
            _stop(process)


def _accepts(address: tuple[str, int]) -> bool:
    try:
        socket.create_connection(address, timeout=1).close()
    except OSError:
        return False
    return True


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """The whole group, since a launcher may leave the real server behind. It is asked first, for `docker run`."""
    for name in ("SIGTERM", "SIGKILL"):
        with suppress(OSError, subprocess.TimeoutExpired):
            process.kill() if sys.platform == "win32" else os.killpg(process.pid, getattr(signal, name))
            process.wait(_STOP_SECONDS)
