"""One tab's WebSocket: short messages in, text out. wsproto does the protocol."""

import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedIOBase

from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, TextMessage
from wsproto.utilities import LocalProtocolError, RemoteProtocolError

LONGEST_MESSAGE = 256


class WebSocket:
    """The server's end of a WebSocket. It raises ValueError for any other kind of request."""

    def __init__(self, connection: socket.socket, headers: Iterable[tuple[str, str]]) -> None:
        self._connection = connection
        self._protocol = WSConnection(ConnectionType.SERVER)
        try:
            raw = [(name.encode(), value.encode()) for name, value in headers]
            self._protocol.initiate_upgrade_connection(raw, "/")
        except RemoteProtocolError as error:
            raise ValueError(error) from None
        list(self._protocol.events())  # the request, which our caller has checked
        connection.sendall(self._protocol.send(AcceptConnection()))

    def messages(self, stream: BufferedIOBase) -> Iterator[str]:
        """Yield each message, until the browser closes or sends anything but a short text."""
        text = ""
        while data := stream.read1():
            self._protocol.receive_data(data)
            for event in self._protocol.events():
                if not isinstance(event, TextMessage) or len(text + event.data) > LONGEST_MESSAGE:
                    return
                text += event.data
                if event.message_finished:
                    yield text
                    text = ""

    def send(self, text: str) -> None:
        """Send a message, or hang up if that would mean waiting, so no page stalls the rest."""
        with suppress(OSError, LocalProtocolError):
            frame = self._protocol.send(TextMessage(text))
            if self._connection.send(frame, socket.MSG_DONTWAIT) == len(frame):
                return
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)
