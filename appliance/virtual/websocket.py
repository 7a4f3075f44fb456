"""As much of a WebSocket server (RFC 6455) as the page needs: short messages in, text out."""

import socket
import struct
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha1
from io import BufferedIOBase

_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_TEXT, _CLOSE = 0x81, 0x88  # each with the bit that says the message ends in this frame
_MASKED = 0x80
_SHORT = 125  # the longest message whose length fits in the second byte


def handshake(key: str) -> bytes:
    """The answer to a request with this Sec-WebSocket-Key."""
    proof = b64encode(sha1((key + _SALT).encode(), usedforsecurity=False).digest())
    return (
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Accept: " + proof + b"\r\n\r\n"
    )


def messages(stream: BufferedIOBase) -> Iterator[bytes]:
    """Ends when the browser closes, or sends anything but a short text."""
    while len(head := stream.read(2)) == 2:
        length = head[1] - _MASKED
        if head[0] != _TEXT or not 0 <= length <= _SHORT:
            return
        mask, body = stream.read(4), stream.read(length)
        yield bytes(byte ^ mask[at % 4] for at, byte in enumerate(body))


def send(connection: socket.socket, text: str) -> None:
    """Send under 64 KiB. It hangs up sooner than wait, so that one page cannot stall the rest."""
    body = text.encode()
    size = bytes([len(body)]) if len(body) <= _SHORT else struct.pack("!BH", _SHORT + 1, len(body))
    frame = bytes([_TEXT]) + size + body
    with suppress(OSError):
        if connection.send(frame, socket.MSG_DONTWAIT) == len(frame):
            return
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def close(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.send(bytes([_CLOSE, 0]), socket.MSG_DONTWAIT)
