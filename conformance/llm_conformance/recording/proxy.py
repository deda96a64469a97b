"""A reverse proxy on loopback for one upstream. It sends on each piece of a response as soon as it has it."""

import contextlib
import http.client
import socket
import socketserver
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

import h11

from llm_conformance.captures.response import MAX_BYTES, CapturedResponse
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError

_HOP_BY_HOP = {
    "connection",
    "keep-alive",
    "proxy-authorization",
    "proxy-connection",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
}
_SET_ANEW = {"host", "expect", "content-length"}
_CONNECT_TIMEOUT = 30
_PIECE = 65536


@dataclass(frozen=True)
class Passed:
    """A response that went through."""

    response: CapturedResponse
    cut_here: bool
    """Whether the application or an interrupt ended it, and not the provider."""


class Proxy(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    request_queue_size = 128

    def __init__(self, upstream: str, port: int, keep: Callable[[Passed], None], warn: Callable[[str], None]) -> None:
        hint = "Give the provider's base URL with no key in it, as in --upstream=https://api.openai.com/v1."
        try:
            self.upstream = url = urlsplit(upstream)
            self.upstream_port = url.port
        except ValueError:
            raise UserError("--upstream is no valid URL", hint) from None
        if url.scheme not in ("http", "https") or not url.hostname or url.username or url.password or url.query:
            raise UserError("--upstream must be an http or https URL, without credentials or a query", hint)
        self.keep, self.warn = keep, warn
        self.relays: set[_Relay] = set()
        self.closing = False
        try:
            super().__init__(("127.0.0.1", port), _Relay)
        except OSError as error:
            raise UserError(f"port {port} cannot be used: {error.strerror}", "Choose another with --port.") from None
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    def server_close(self) -> None:
        """Ends the relays under way, and waits until each has kept what it has."""
        self.closing = True
        for relay in list(self.relays):
            relay.interrupt()
        super().server_close()


class _Relay(socketserver.BaseRequestHandler):
    """One request. The connection closes after it, so a closed socket always means that the application left."""

    server: Proxy
    request: socket.socket

    def setup(self) -> None:
        self._http = h11.Connection(h11.SERVER)
        self._sockets = [self.request]
        self._cut_here = False
        self.server.relays.add(self)
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def finish(self) -> None:
        self.server.relays.discard(self)
        self.interrupt()

    def interrupt(self) -> None:
        self._cut_here = True
        for open_socket in self._sockets:
            with contextlib.suppress(OSError):
                socket.socket.shutdown(open_socket, socket.SHUT_RDWR)  # below TLS, which another thread may be in

    def handle(self) -> None:
        with contextlib.suppress(OSError, h11.ProtocolError):  # the application hung up, or speaks no HTTP
            if not self.server.closing and isinstance(request := self._next_event(), h11.Request):
                body = b"".join(self._request_body())
                if request.target.startswith(b"/"):
                    self._forward(request, body)
                else:
                    self._refuse(400, "This is no HTTP proxy. Use its address as the base URL.")

    def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            if self._http.they_are_waiting_for_100_continue:
                self._send(h11.InformationalResponse(status_code=100, headers=[]))
            self._http.receive_data(self.request.recv(_PIECE))
        return event

    def _request_body(self) -> Iterator[bytes]:
        while isinstance(event := self._next_event(), h11.Data):
            yield event.data

    def _forward(self, request: h11.Request, body: bytes) -> None:
        url = self.server.upstream
        kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        target = url.path.rstrip("/") + request.target.decode()
        headers = [(name.decode(), value.decode("latin-1")) for name, value in request.headers.raw_items()]
        with contextlib.closing(
            kind(url.hostname or "", self.server.upstream_port or kind.default_port, timeout=_CONNECT_TIMEOUT)
        ) as upstream:
            try:
                upstream.connect()
                upstream.sock.settimeout(None)  # a model can think for minutes
                self._sockets.append(upstream.sock)
                threading.Thread(target=self._watch_application, daemon=True).start()
                upstream.putrequest(request.method.decode(), target, skip_accept_encoding=True)
                for name, value in _without(headers, _HOP_BY_HOP | _SET_ANEW):
                    upstream.putheader(name, value)
                if body or request.method not in (b"GET", b"HEAD"):
                    upstream.putheader("Content-Length", str(len(body)))
                upstream.endheaders(body)
                answer = upstream.getresponse()
            except (OSError, ValueError, http.client.HTTPException) as error:
                # An error's own text can quote the URL or a header.
                cause = getattr(error, "strerror", None) or type(error).__name__
                if not self._cut_here:
                    self.server.warn(f"The upstream did not answer: {cause}")
                    self._refuse(502, f"The upstream did not answer: {cause}")
                return
            with answer:
                received, whole = self._pass_on(answer)
        cut_here = self._cut_here and not whole
        response = CapturedResponse(
            body=received,
            status=answer.status,
            headers={name.lower(): value for name, value in answer.getheaders()},
            abort=not whole,
            url=f"{url.scheme}://{url.netloc}{target}",
            request_headers={name.lower(): value for name, value in headers},
            request_body=body,
        )
        self.interrupt()
        self.server.keep(Passed(response, cut_here))

    def _pass_on(self, answer: http.client.HTTPResponse) -> tuple[bytes, bool]:
        """The body so far, and whether it is all. If not, the application sees its connection cut as well."""
        received, whole = bytearray(), False
        passed = _without(answer.getheaders(), _HOP_BY_HOP)
        headers = [(name.encode(), value.encode("latin-1")) for name, value in passed]
        with contextlib.suppress(OSError, ValueError, http.client.HTTPException, h11.ProtocolError):
            reason = answer.reason.encode("latin-1")
            self._send(
                h11.Response(status_code=answer.status, reason=reason, headers=[*headers, (b"Connection", b"close")])
            )
            while piece := answer.read1(_PIECE):
                if len(received) <= MAX_BYTES:
                    received += piece
                self._send(h11.Data(data=piece))
            whole = not answer.length and (answer.chunked or answer.length == 0 or not self._cut_here)
            if whole:
                self._send(h11.EndOfMessage())
        return bytes(received), whole

    def _watch_application(self) -> None:
        """Stops a generation that nobody waits for any more, as the application's hanging up would without a proxy."""
        with contextlib.suppress(OSError):
            while self.request.recv(_PIECE):
                pass
        self.interrupt()

    def _send(self, event: h11.Event) -> None:
        try:
            self.request.sendall(self._http.send(event) or b"")
        except OSError:
            self._cut_here = True
            raise

    def _refuse(self, status: int, message: str) -> None:
        headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self._send(h11.Response(status_code=status, headers=headers))
        self._send(h11.Data(data=json_values.compact({"error": {"message": message}}).encode()))
        self._send(h11.EndOfMessage())


def _without(headers: list[tuple[str, str]], names: set[str]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in headers if name.lower() not in names]
