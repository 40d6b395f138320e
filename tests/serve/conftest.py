import re
import subprocess
import sys

import pytest


@pytest.fixture
def serve(tmp_path):
    """Starts the real command. The process has `.url`, and `.stop()` gives its status and what it printed."""
    started = []

    def start(*words):
        command = [sys.executable, "-m", "wireproof", "serve", *map(str, words)]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0, cwd=tmp_path)
        started.append(process)
        printed = b""
        while not (found := re.search(rb" on (http://127.0.0.1:\d+)", printed)):
            line = process.stdout.readline()
            assert line, printed
            printed += line

        def stop():
            process.terminate()
            return process.wait(20), (printed + process.stdout.read()).decode()

        process.url, process.stop = found[1].decode(), stop
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()
