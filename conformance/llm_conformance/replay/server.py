"""The loopback HTTP server. Each replay is mounted under a path of its own."""

import base64
import contextlib
import selectors
import socket
import threading
import time
from collections.abc import Callable, Iterator
from http.client import responses

import h11

from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery

Responder = Callable[[str, bytes], Delivery | None]
"""From a POST's target and body to its response, or to None if there is none of the form that it asks for."""

# Some clients merge reads that arrive together. A pause keeps them apart, and is affordable for a few cuts.
_PAUSE = 0.001
_MOST_PAUSES = 16
# A harness whose HTTP client merges reads sends this header, and then feeds the pieces to its library itself.
_WANTS_PIECES = (b"llm-conformance-pieces", b"1")


class ReplayServer:
    def __init__(self, port: int = 0) -> None:
        self._listener = socket.create_server(("127.0.0.1", port))
        self._listener.setblocking(False)
        self._wake, self._waker = socket.socketpair()
        self._mounts: dict[str, Responder] = {}
        self._connections: dict[socket.socket, threading.Thread] = {}
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._acceptor = threading.Thread(target=self._accept, name="llm-conformance-replay", daemon=True)
        self._acceptor.start()

    @contextlib.contextmanager
    def mount(self, path: str, responder: Responder) -> Iterator[str]:
        """Answers every POST below `/path` for as long as the block lasts, and gives that base URL."""
        self._mounts[f"/{path}"] = responder
        try:
            yield f"{self.url}/{path}"
        finally:
            del self._mounts[f"/{path}"]

    def close(self) -> None:
        """Ends every connection, and leaves no thread or socket behind."""
        self._waker.close()
        self._acceptor.join()
        for connection, thread in list(self._connections.items()):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
            thread.join()
        self._listener.close()
        self._wake.close()

    def _accept(self) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self._listener, selectors.EVENT_READ)
            selector.register(self._wake, selectors.EVENT_READ)
            while all(key.fileobj is self._listener for key, _ in selector.select()):
                with contextlib.suppress(BlockingIOError, ConnectionError):
                    connection, _ = self._listener.accept()
                    thread = threading.Thread(target=self._serve, args=[connection], daemon=True)
                    self._connections[connection] = thread
                    thread.start()

    def _serve(self, connection: socket.socket) -> None:
        # A client may hang up at any point, or speak no HTTP. What it makes of that is its adapter's to report.
        with connection, contextlib.suppress(OSError, h11.ProtocolError):
            connection.setblocking(True)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            http = h11.Connection(h11.SERVER)
            if received := _receive(connection, http):
                request, body = received
                delivery = self._response(request.method, request.target.decode(), body)
                _send(connection, http, _as_pieces(delivery) if _WANTS_PIECES in request.headers else delivery)
        del self._connections[connection]

    def _response(self, method: bytes, target: str, body: bytes) -> Delivery:
        path = target.partition("?")[0]
        while path and path not in self._mounts:
            path = path.rpartition("/")[0]
        responder = self._mounts.get(path)
        if responder is None or method != b"POST":
            return _refusal(404, "The replay answers a POST below a case's base URL, and nothing else.")
        return responder(target, body) or _refusal(400, "This stream does not exist in the form that was asked for.")


def _receive(connection: socket.socket, http: h11.Connection) -> tuple[h11.Request, bytes] | None:
    request, body = None, bytearray()
    while True:
        match event := http.next_event():
            case h11.NEED_DATA:
                if http.they_are_waiting_for_100_continue:
                    connection.sendall(http.send(h11.InformationalResponse(status_code=100, headers=[])))
                http.receive_data(connection.recv(65536))
            case h11.Request():
                request = event
            case h11.Data():
                body += event.data
            case h11.EndOfMessage() if request:
                return request, bytes(body)
            case _:
                return None


def _send(connection: socket.socket, http: h11.Connection, delivery: Delivery) -> None:
    headers, reason = _headers(delivery), responses.get(delivery.status, "")
    head = http.send(h11.Response(status_code=delivery.status, reason=reason, headers=[*headers.items()]))
    writes = [http.send(h11.Data(data=piece)) for piece in delivery.pieces] or [b""]
    writes[0] = head + writes[0]
    if not delivery.abort:
        writes[-1] += http.send(h11.EndOfMessage())
    if delivery.cuts is None:
        writes = [b"".join(writes)]  # still one HTTP chunk for each frame, without a thread switch for each
    pause = len(writes) <= _MOST_PAUSES + 1
    for index, write in enumerate(writes):
        if pause and index:
            time.sleep(_PAUSE)
        connection.sendall(write)


def _headers(delivery: Delivery) -> dict[str, str]:
    content_type = "application/json" if delivery.refused else "text/event-stream; charset=utf-8"
    return {"content-type": content_type, **delivery.headers, "connection": "close"}


def _as_pieces(delivery: Delivery) -> Delivery:
    """The whole response, described in one JSON document."""
    document = {
        "status": delivery.status,
        "reason": responses.get(delivery.status, ""),
        "headers": _headers(delivery),
        "pieces": [base64.b64encode(piece).decode() for piece in delivery.pieces],
        "abort": delivery.abort,
    }
    return Delivery(frames=[json_values.compact(document).encode()], headers={"content-type": "application/json"})


def _refusal(status: int, message: str) -> Delivery:
    return Delivery(status=status, frames=[json_values.compact({"error": {"message": message}}).encode()])
