"""A scripted HTTP server on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Seen:
    method: str
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Answer:
    """`body` is bytes, a JSON value, or an iterator of byte chunks. `cut` drops the connection after it."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=lambda: {"content-type": "application/json"})
    cut: bool = False

    def chunks(self):
        if isinstance(self.body, dict | list):
            return [json.dumps(self.body, ensure_ascii=False).encode()]
        return [self.body] if isinstance(self.body, bytes) else self.body


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        seen = Seen(self.command, self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.seen.append(seen)
        answer = self.server.respond(seen)
        self.close_connection = True
        with suppress(ConnectionError):
            self.send_response(answer.status)
            for name, value in {**answer.headers, "transfer-encoding": "chunked", "connection": "close"}.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in filter(None, answer.chunks()):
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            if not answer.cut:
                self.wfile.write(b"0\r\n\r\n")

    do_GET = do_PUT = do_DELETE = do_POST

    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


@contextmanager
def loopback(respond):
    """Serves `respond(Seen) -> Answer`. The server has `.url`, and `.seen` for the requests so far."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.respond, server.seen, server.url = respond, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
