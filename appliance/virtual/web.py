"""The virtual cabinet's front in a browser: serves the page, and a WebSocket for each tab.

A browser allows a host only six HTTP connections, but hundreds of WebSockets.
"""

import time
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from socketserver import TCPServer, ThreadingMixIn
from typing import Any

from appliance.panel.fault import Fault
from appliance.panel.frame import SAMPLES
from appliance.sound.library import path_of
from appliance.virtual.cabinet import VirtualCabinet
from appliance.virtual.tabs import Tab, Tabs
from appliance.virtual.websocket import WebSocket

LOOPBACK = "127.0.0.1"
FILES = {
    "/": ("index.html", "text/html"),
    "/cabinet.css": ("cabinet.css", "text/css"),
    "/cabinet.js": ("cabinet.js", "text/javascript"),
    "/link.js": ("link.js", "text/javascript"),
    "/speaker.js": ("speaker.js", "text/javascript"),
}
SOUNDS = {f"/sounds/{name}.wav": Path(path_of(name)) for name in SAMPLES.values()}
POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
LOOK_EVERY = 0.015  # seconds, so that a sound is not heard to lag


class Server(ThreadingMixIn, HTTPServer):
    daemon_threads = True
    request_queue_size = 64  # a restored window opens all its tabs at once
    timeout = LOOK_EVERY

    def __init__(self, cabinet: VirtualCabinet, port: int) -> None:
        try:
            super().__init__((LOOPBACK, port), Handler)
        except OSError as error:
            raise Fault(
                f"Cannot listen on port {port}: {error.strerror}. Try another --port."
            ) from None
        self.hosts = [f"{name}:{self.server_address[1]}" for name in (LOOPBACK, "localhost")]
        self.tabs = Tabs(cabinet)
        self._cabinet = cabinet

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would also ask DNS for our name

    def picture(self) -> bytes:
        """Return the emulated screen as a BMP. Compressing it would take longer than sending."""
        self._cabinet.bench.screen.image().save(file := BytesIO(), "BMP")
        return file.getvalue()

    def serve(self) -> None:
        while not self._cabinet.crash:
            self.handle_request()
            self.tabs.attend(time.monotonic())


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError, TimeoutError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, so that the terminal is left showing the address."""

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not self._is_ours(origin_required=path == "/link"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/link":
            self._serve_websocket()
        elif path in FILES:
            name, kind = FILES[path]
            body = (files("appliance.virtual") / "page" / name).read_bytes()
            self._send(body, f"{kind}; charset=utf-8")
        elif path in SOUNDS:
            self._send(SOUNDS[path].read_bytes(), "audio/wav")
        elif path == "/screen.bmp":
            self._send(self.server.picture(), "image/bmp")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _is_ours(self, origin_required: bool) -> bool:
        """Return whether the request comes from the cabinet's own page.

        Any site can make a browser send to loopback, but not with this server's Host and Origin.
        """
        host = self.headers.get("Host")
        origin = self.headers.get("Origin")
        same_origin = origin == f"http://{host}" or (origin is None and not origin_required)
        return host in self.server.hosts and same_origin

    def _send(self, body: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)

    def _serve_websocket(self) -> None:
        """Turn the request into a WebSocket, and pass its messages to a new tab until it closes."""
        try:
            link = WebSocket(self.connection, self.headers.items())
        except ValueError:
            self.send_error(HTTPStatus.BAD_REQUEST)
            return
        self.connection.settimeout(None)  # a hidden tab says nothing
        tab = Tab(link.send)
        self.server.tabs.open.add(tab)
        try:
            with suppress(ValueError):
                for message in link.messages(self.rfile):
                    tab.hear(message)
        finally:
            self.server.tabs.open.remove(tab)
