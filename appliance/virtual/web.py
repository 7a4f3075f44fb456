"""The virtual cabinet's front in a browser: a page that shows the bench and works its switches."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.resources import files
from socketserver import TCPServer, ThreadingMixIn
from typing import Any

from appliance.panel.fault import Fault
from appliance.panel.keys import Key
from appliance.virtual.cabinet import VirtualCabinet

LOOPBACK = "127.0.0.1"
FILES = {
    "/": ("index.html", "text/html"),
    "/cabinet.css": ("cabinet.css", "text/css"),
    "/cabinet.js": ("cabinet.js", "text/javascript"),
}
POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'"
LARGEST_BODY = 256
LOOK_EVERY = 0.015  # shorter than the shortest note
PING_EVERY = 0.5  # only a write finds out that a page has gone
SHORTEST_TOUCH = 0.035  # a click can be quicker than any finger, and would be taken for a spike


class Server(ThreadingMixIn, HTTPServer):
    daemon_threads = True

    def __init__(self, cabinet: VirtualCabinet, port: int) -> None:
        try:
            super().__init__((LOOPBACK, port), Handler)
        except OSError as error:
            raise Fault(
                f"Cannot listen on port {port}: {error.strerror}. Try another --port."
            ) from None
        self.cabinet = cabinet
        self.hosts = [f"{name}:{self.server_address[1]}" for name in (LOOPBACK, "localhost")]
        self.timeout = 0.2
        self._moved = dict.fromkeys(Key, 0.0)
        self._pages = 0
        self._counting = threading.Lock()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would also ask DNS for our name

    def serve(self) -> None:
        while not self.cabinet.crash:
            self.handle_request()

    def touch(self, key: Key, down: bool) -> None:
        time.sleep(max(0.0, self._moved[key] + SHORTEST_TOUCH - time.monotonic()))
        self.cabinet.bench.switch(key, down)
        self._moved[key] = time.monotonic()

    @contextmanager
    def page_open(self) -> Iterator[None]:
        """A page that is reloaded or closed under a finger must not leave its key down."""
        self._count_pages(+1)
        try:
            yield
        finally:
            self._count_pages(-1)

    def _count_pages(self, change: int) -> None:
        with self._counting:
            self._pages += change
            if change > 0 or not self._pages:
                for key in Key:
                    self.cabinet.bench.switch(key, False)

    def view(self) -> dict[str, Any]:
        """All that the page knows."""
        bench, on = self.cabinet.bench, self.cabinet.has_power
        return {
            "power": on,
            "backlight": on and bench.bus.backpack.backlight,
            "dots": [b"".join(row).hex() for row in bench.bus.backpack.lcd.dots()] if on else [],
            "text": bench.rows if on else [],
            "lit": sorted(bench.lit) if on else [],
            "down": sorted(bench.down),
            "tone": bench.tone if on else 0,
        }


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def handle(self) -> None:
        with suppress(ConnectionError, TimeoutError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Every press would be a line."""

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not self._is_ours(origin_required=False):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/events":
            self._begin(HTTPStatus.OK, "text/event-stream")
            with self.server.page_open():
                self._stream()
        elif path in FILES:
            name, kind = FILES[path]
            self._begin(HTTPStatus.OK, kind)
            self.wfile.write((files("appliance.virtual") / "page" / name).read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_ours(origin_required=True):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not length.isdecimal():
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif len(length) > 9 or int(length) > LARGEST_BODY:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._obey(self.rfile.read(int(length)))

    def _is_ours(self, origin_required: bool) -> bool:
        """Any site can make a browser send to loopback, but not with our Host and Origin."""
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        same_origin = origin == f"http://{host}" or (origin is None and not origin_required)
        return host in self.server.hosts and same_origin

    def _obey(self, body: bytes) -> None:
        try:
            match self.path, json.loads(body):
                case "/key", {"key": str(key), "down": bool(down)}:
                    self.server.touch(Key(key), down)
                case "/power", {"on": bool(on)}:
                    self.server.cabinet.power(on)
                case _:
                    raise ValueError
        except ValueError:
            self.send_error(HTTPStatus.BAD_REQUEST)
        except Fault as fault:  # it would not boot, which ends `play` as it would have at the start
            self.server.cabinet.crash = fault
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR)
        else:
            self._begin(HTTPStatus.NO_CONTENT, "text/plain")

    def _begin(self, status: HTTPStatus, kind: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()

    def _stream(self) -> None:
        sent, sent_at = None, 0.0
        while True:
            view, now = self.server.view(), time.monotonic()
            if (
                view != sent and not self.server.cabinet.bench.is_painting
            ) or now > sent_at + PING_EVERY:
                self.wfile.write(f"data: {json.dumps(view)}\n\n".encode())
                sent, sent_at = view, now
            time.sleep(LOOK_EVERY)
