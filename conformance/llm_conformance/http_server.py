"""The one HTTP/1.1 server, under both the replay and the recording proxy. By default it is on loopback.

A connection carries one request, so a closed socket always means that the client has left.
"""

import contextlib
import socket
import threading
from collections.abc import Callable, Iterator

import h11

from llm_conformance.model.errors import UserError

THREAD_NAME = "llm-conformance-server"

_READ_SIZE = 2**16
_BACKLOG = 128


class Connection:
    """One client's request, and the way to answer it. Its methods raise `OSError` once the client has gone."""

    def __init__(self, client: socket.socket) -> None:
        self.socket = client
        self._http = h11.Connection(h11.SERVER)

    def read_request(self) -> h11.Request | None:
        """The request line and the headers, or None if the client leaves without any."""
        event = self._next_event()
        return event if isinstance(event, h11.Request) else None

    def read_body(self) -> Iterator[bytes]:
        while isinstance(event := self._next_event(), h11.Data):
            yield event.data

    def poll_body(self) -> Iterator[h11.Data | h11.EndOfMessage]:
        """As much of the body as has arrived. It does not wait, and leaves any `100 Continue` to the caller."""
        if self._http.their_state is not h11.SEND_BODY:
            return
        self.socket.setblocking(False)
        try:
            self._http.receive_data(self.socket.recv(_READ_SIZE))
        except BlockingIOError:
            pass
        finally:
            self.socket.setblocking(True)
        while self._http.their_state is h11.SEND_BODY:
            event = self._http.next_event()
            if not isinstance(event, h11.Data | h11.EndOfMessage):
                return
            yield event

    def encode(self, event: h11.Event) -> bytes:
        """The bytes for the next part of the response, for a caller that decides when to write them."""
        return self._http.send(event) or b""

    def send(self, *parts: h11.Event | bytes) -> None:
        """Bytes go out as they are."""
        self.socket.sendall(b"".join(part if isinstance(part, bytes) else self.encode(part) for part in parts))

    def has_hung_up(self) -> bool:
        """Does not wait. Ask only once the whole request is read: whatever else has arrived is thrown away."""
        self.socket.setblocking(False)
        try:
            return not self.socket.recv(_READ_SIZE)
        except BlockingIOError:
            return False
        except OSError:
            return True
        finally:
            self.socket.setblocking(True)

    def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            if self._http.they_are_waiting_for_100_continue:
                self.send(h11.InformationalResponse(status_code=100, headers=[]))
            self._http.receive_data(self.socket.recv(_READ_SIZE))
        return event


class HttpServer:
    """Calls `handle` for each connection, in a thread.

    Starting a thread costs about as much as a small response, so threads are kept: each accepts a connection and
    serves it, and the last idle one starts another before it does.
    """

    def __init__(self, handle: Callable[[Connection], None], port: int = 0, host: str = "127.0.0.1") -> None:
        try:
            self._listener = socket.create_server((host, port), backlog=_BACKLOG)
        except OSError as error:
            raise UserError(f"port {port} cannot be used: {error.strerror}", "Choose another with --port.") from None
        self._listener.setblocking(True)  # whatever default timeout the host has set
        bound, port = self._listener.getsockname()
        self._address = "127.0.0.1" if bound == "0.0.0.0" else bound, port
        self.url = f"http://{self._address[0]}:{port}"
        self._handle = handle
        self._lock = threading.Lock()
        self._threads: list[threading.Thread] = []
        self._idle = 0
        self._clients: set[socket.socket] = set()
        self._closing = False
        self._add_thread()

    def close(self) -> None:
        """Cuts every connection, waits for each handler to return, and leaves no thread or socket behind."""
        with self._lock:
            self._closing = True
            clients, idle = list(self._clients), self._idle
        for client in clients:
            with contextlib.suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)
        with contextlib.ExitStack() as wakers:
            for _ in range(idle):  # a connection is the one portable way to end an accept()
                wakers.enter_context(socket.socket()).connect_ex(self._address)
            for thread in self._threads:
                thread.join()
        self._listener.close()

    def _add_thread(self) -> None:
        self._idle += 1
        self._threads.append(threading.Thread(target=self._accept_and_serve, name=THREAD_NAME, daemon=True))
        self._threads[-1].start()

    def _accept_and_serve(self) -> None:
        while True:
            try:
                client, _ = self._listener.accept()
            except ConnectionError:  # it left while it was in the queue
                continue
            with client:
                if not self._begin(client):
                    return
                # A client may hang up at any point, or speak no HTTP.
                with contextlib.suppress(OSError, h11.ProtocolError):
                    if client.gettimeout() is not None:  # the host has set a default
                        client.settimeout(None)
                    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self._handle(Connection(client))
                if not self._end(client):
                    return

    def _begin(self, client: socket.socket) -> bool:
        """Counts this thread as busy. False if the server is closing."""
        with self._lock:
            if self._closing:
                return False
            self._clients.add(client)
            self._idle -= 1
            if not self._idle:
                self._add_thread()
            return True

    def _end(self, client: socket.socket) -> bool:
        """Counts this thread as idle again. False if the server is closing."""
        with self._lock:
            self._clients.remove(client)
            self._idle += 1
            return not self._closing
