"""A server as a child process: on a free loopback port, in a home of its own, and under `guard.py`."""

import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

MEMORY_MEGABYTES = 2048
_STOP_SECONDS = 10
# What a program needs to find its libraries. No key, proxy or setting of the user's own server is passed on.
_INHERITED = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT")
_HOMES = ("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")
_NO_GPU = {"CUDA_VISIBLE_DEVICES": "-1", "HIP_VISIBLE_DEVICES": "-1", "GGML_VK_VISIBLE_DEVICES": ""}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Process:
    def __init__(self, command: Sequence[str], home: Path, settings: Mapping[str, str]) -> None:
        import psutil

        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= dict.fromkeys(_HOMES, str(home)) | _NO_GPU | dict(settings)
        # The private home would hide a psutil that is installed in the user's own.
        load = f"import runpy, sys; sys.path.append({str(Path(psutil.__file__).parents[1])!r}); "
        run = f"runpy.run_path({str(Path(__file__).with_name('guard.py'))!r}, run_name='__main__')"
        self._log = home / "server.log"
        with self._log.open("wb") as log:
            self._guard = subprocess.Popen(
                [sys.executable, "-c", load + run, str(MEMORY_MEGABYTES), *command],
                cwd=home,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def has_ended(self, patience: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._guard.wait(patience)
        return self._guard.returncode is not None

    def listens_on(self, port: int) -> bool:
        """Nothing is sent before this holds, since another program may have taken the port in the meantime."""
        import psutil

        with suppress(psutil.Error):
            for process in psutil.Process(self._guard.pid).children(recursive=True):
                if any(each.laddr[1:] == (port,) and not each.raddr for each in process.net_connections("tcp")):
                    return True
        return False

    def last_lines(self, count: int) -> list[str]:
        """Once it has ended, the last one says why."""
        return list(filter(str.strip, self._log.read_text("utf-8", "replace").splitlines()))[-count:]

    def stop(self) -> None:
        assert self._guard.stdin
        self._guard.stdin.close()
        self.has_ended(_STOP_SECONDS)
        # The group holds whatever the guard had no time to see.
        with suppress(OSError):
            self._guard.kill() if sys.platform == "win32" else os.killpg(self._guard.pid, signal.SIGKILL)
        self._guard.wait()
