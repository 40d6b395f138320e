"""`guard.py MEGABYTES COMMAND...` runs a server, and ends it with all that it started.

That happens when they hold too much memory, when the server exits, or when standard input closes. The last is why
this is a process of its own: the pipe also closes when wireproof is killed outright.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

_LOOK_EVERY_SECONDS = 0.2


def guard(megabytes: int, command: list[str]) -> str:
    """Gives the reason for the end."""
    unwanted = threading.Event()

    def wait_for_the_pipe_to_close() -> None:
        os.read(0, 1)
        unwanted.set()

    threading.Thread(target=wait_for_the_pipe_to_close, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: unwanted.set())
    server = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    # Remembered, since a model runner is no longer our descendant once its server has died.
    started: set[psutil.Process] = set()
    try:
        while not unwanted.wait(_LOOK_EVERY_SECONDS):
            started.update(psutil.Process().children(recursive=True))
            if server.poll() is not None:
                return f"it exited with status {server.returncode}"
            if sum(map(_memory, started)) > megabytes * 2**20:
                return f"it went over the memory cap of {megabytes} MB"
        return "it was stopped"
    finally:
        for process in started.union(psutil.Process().children(recursive=True)):
            with suppress(psutil.Error):
                process.kill()
        server.wait()


def _memory(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss if process.is_running() else 0
    except psutil.Error:
        return 0


if __name__ == "__main__":
    try:
        print(f"\n{guard(int(sys.argv[1]), sys.argv[2:])}")
    except OSError as error:
        print(f"it cannot be run: {error.strerror}")
