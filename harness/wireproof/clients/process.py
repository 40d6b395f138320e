"""A driver as a child process.

Whatever it does on one task (hang, die, print noise), the next task gets a working driver. Only a driver that cannot
start stops the run.
"""

import json
import os
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Self

from pydantic import ValidationError

from wireproof.clients.protocol import Hello, Report, Task
from wireproof.model import JsonObject, WireproofError, limits
from wireproof.wire import jsontext

# A first start may compile the driver, or import a large framework from a cold disk.
LEAST_START_SECONDS = 20
EXIT_SECONDS = 2
_NOISE_BYTES = 1000
_HELLO_ADVICE = 'A driver first prints and flushes {"wireproof": 1, "name": "NAME"}. See `wireproof client --schema`.'


class DriverGone(Exception):
    """The driver died, or stayed silent for too long."""


class DriverHung(DriverGone):
    """It was the silence."""


class Driver:
    """`install` is the command to suggest when the driver cannot start."""

    def __init__(self, command: Sequence[str], install: str, timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._advice = f"Install what it needs: {install}" if install else _HELLO_ADVICE
        self._child: _Child | None = None
        self._hello: Hello | None = None

    def __enter__(self) -> Self:
        """It starts up while the caller goes on, until its hello is needed."""
        self._start()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._child:
            self._child.stop(0 if failure else EXIT_SECONDS)

    @property
    def hello(self) -> Hello:
        self._hello = self._hello or self._greeting(self._child or self._start())
        return self._hello

    def send(self, task: Task) -> None:
        if self._child is None:
            self._greeting(self._start())
        assert self._child
        self._child.send(task)

    def receive(self) -> Report:
        """The next report on a task that was sent. After DriverGone, all other tasks are lost too."""
        assert self._child
        try:
            line = self._child.next_line(self._timeout)
        except DriverGone:
            self._child = None
            raise
        try:
            return Report.model_validate(line)
        except ValidationError as error:
            return Report(
                id=line["id"], calls=(), crash=f"its report breaks the driver protocol: {_first_fault(error)}"
            )

    def _start(self) -> "_Child":
        try:
            self._child = _Child(self._command)
        except OSError as error:
            raise WireproofError(f"Cannot run {self._command[0]}: {error.strerror}.\n{self._advice}") from error
        return self._child

    def _greeting(self, child: "_Child") -> Hello:
        try:
            return Hello.model_validate(child.next_line(max(LEAST_START_SECONDS, 2 * self._timeout)))
        except DriverGone as gone:
            raise WireproofError(f"Before its first line, the driver {gone}\n{self._advice}") from gone
        except ValidationError as error:
            raise WireproofError(
                f"The driver's first line breaks version 1 of the protocol: {_first_fault(error)}. "
                "See `wireproof client --schema`."
            ) from error


class _Child:
    """Threads feed its input and drain its output, so that no full pipe can block it or us."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        # Its traffic is for our server alone, whatever proxy the environment names.
        environment = {**os.environ, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment, start_new_session=True
        )
        self._lines: SimpleQueue[JsonObject | None] = SimpleQueue()
        self._noise: deque[bytes] = deque(maxlen=3)
        self._awaited: set[str] = set()
        self._tasks: SimpleQueue[bytes] = SimpleQueue()
        self._stderr_reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._stderr_reader.start()
        for work in (self._read_stdout, self._write_stdin):
            threading.Thread(target=work, daemon=True).start()

    def send(self, task: Task) -> None:
        self._awaited.add(task.id)
        self._noise.clear()
        self._tasks.put(f"{json.dumps(task.model_dump())}\n".encode())

    def next_line(self, timeout: float) -> JsonObject:
        try:
            if (line := self._lines.get(timeout=timeout)) is not None:
                return line
            kind, fate = DriverGone, f"exited with status {self.stop(EXIT_SECONDS)}"
        except Empty:
            self.stop()
            kind, fate = DriverHung, f"gave no answer in {timeout:g} s"
        self._stderr_reader.join(EXIT_SECONDS)
        last_words = "".join(f"\n  {line.decode(errors='replace')}" for line in list(self._noise))
        raise kind(f"{fate}. It last printed:{last_words}" if last_words else f"{fate}.")

    def stop(self, patience: float = 0) -> int:
        self._tasks.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        # The whole group, since launchers such as npx and `go run` leave the real driver behind.
        with suppress(OSError):
            self._process.kill() if sys.platform == "win32" else os.killpg(self._process.pid, signal.SIGKILL)
        return self._process.wait()

    def _write_stdin(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while line := self._tasks.get():
                pipe.write(line)
                pipe.flush()

    def _read_stdout(self) -> None:
        greeted = False
        for line in _bounded_lines(self._process.stdout):
            value = _json_object(line)
            task_id = jsontext.as_text(value.get("id"))
            if task_id in self._awaited if greeted else "wireproof" in value:
                greeted = True
                self._awaited.discard(task_id)
                self._lines.put(value)
            else:
                self._noise.append(line[:_NOISE_BYTES])
        self._lines.put(None)

    def _read_stderr(self) -> None:
        for line in _bounded_lines(self._process.stderr):
            self._noise.append(line[:_NOISE_BYTES])


def _bounded_lines(pipe: IO[bytes] | None) -> Iterator[bytes]:
    assert pipe
    with pipe:
        while line := pipe.readline(limits.EVENT_BYTES):
            if line := line.strip():
                yield line


def _json_object(line: bytes) -> JsonObject:
    """The object that ends the line, since noise with no newline may come before it. Empty if there is none."""
    try:
        return dict(jsontext.loads(line[line.index(b"{") :]))
    except ValueError:
        return {}


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
