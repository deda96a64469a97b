"""A reverse proxy on loopback for one upstream. It passes on each piece, in both directions, as soon as it has it."""

import contextlib
import selectors
import socket
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import h11

from llm_conformance.captures.response import MAX_BYTES, READABLE_ENCODINGS, CapturedResponse, headers_by_name
from llm_conformance.http_server import Connection, HttpServer
from llm_conformance.model import json_values
from llm_conformance.recording.upstream import Upstream, UpstreamConnection

READ_ON_SECONDS = 5
"""How long to wait for more from the provider, once the application has hung up at the finish reason."""

_LINGER_SECONDS = 2
_POLL_SECONDS = 0.1
_READ_SIZE = 2**16

_Headers = list[tuple[bytes, bytes]]


@dataclass(frozen=True)
class Passed:
    """A response that went through."""

    response: CapturedResponse
    cut_here: bool
    """Whether the application, an interrupt or the proxy itself ended it, and not the provider."""


class Proxy:
    """Serves from the moment that it is made. `has_finished` says whether a response so far holds a whole turn."""

    def __init__(
        self,
        upstream: str,
        port: int,
        *,
        keep: Callable[[Passed], None],
        has_finished: Callable[[CapturedResponse], bool],
        warn: Callable[[str], None],
    ) -> None:
        self.upstream = Upstream(upstream)
        self.keep, self.has_finished, self.warn = keep, has_finished, warn
        self.closing = False
        self._server = HttpServer(self._handle, port)
        self.url = self._server.url

    def close(self) -> None:
        """Ends the relays under way, and waits until each has kept what it has."""
        self.closing = True
        self._server.close()

    def _handle(self, application: Connection) -> None:
        request = application.read_request()
        if request is None:
            return
        passed = None
        if request.target.startswith(b"/"):
            passed = _Relay(self, application, request).run()
        else:
            _refuse(application, 400, "This is no HTTP proxy. Use its address as the base URL.")
        # Saving takes time, and the application must not wait for it to learn that its response has ended.
        with contextlib.suppress(OSError):
            application.socket.shutdown(socket.SHUT_WR)
        if passed:
            self.keep(passed)
        _linger(application.socket)


class _Relay:
    """One request and its response. One thread moves both, since a TLS socket cannot be shared between two."""

    def __init__(self, proxy: Proxy, application: Connection, request: h11.Request) -> None:
        self._proxy = proxy
        self._application = application
        self._request = request
        self._target = request.target.decode()
        self._request_body = bytearray()
        self._request_is_whole = False
        self._head: h11.Response | None = None
        self._body = bytearray()
        self._response_is_whole = False
        self._give_up_at: float | None = None
        """Set once the application has left."""

    def run(self) -> Passed | None:
        """The response as far as it got, or None if there was none."""
        cut_by_provider = False
        try:
            with contextlib.closing(self._proxy.upstream.connect()) as upstream:
                self._move_both_ways(upstream)
        except (OSError, h11.RemoteProtocolError) as error:
            cut_by_provider = True
            if self._head is None:
                self._report("The upstream did not answer", error)
        except h11.LocalProtocolError as error:
            self._report("The recorder could not pass a message on", error)
        if self._head is None:
            return None
        return Passed(self._captured(self._head), cut_here=not (self._response_is_whole or cut_by_provider))

    def _move_both_ways(self, upstream: UpstreamConnection) -> None:
        """Until the response is whole, or nobody wants it. Raises if the provider breaks off."""
        headers = _request_headers(self._request.headers.raw_items(), self._proxy.upstream.host_header)
        target = self._proxy.upstream.target(self._target)
        upstream.queue(h11.Request(method=self._request.method, target=target.encode(), headers=headers))
        while not self._proxy.closing:
            if self._give_up_at is None and not upstream.has_unsent:
                self._read_application(upstream)
            upstream.flush()
            for event in upstream.poll():
                self._pass_on(event)
            if self._response_is_whole or (self._give_up_at is not None and time.monotonic() >= self._give_up_at):
                return
            self._wait(upstream)

    def _wait(self, upstream: UpstreamConnection) -> None:
        with selectors.DefaultSelector() as selector:
            writable = selectors.EVENT_WRITE if upstream.has_unsent else 0
            selector.register(upstream.socket, selectors.EVENT_READ | writable)
            if self._give_up_at is None and not upstream.has_unsent:
                selector.register(self._application.socket, selectors.EVENT_READ)
            selector.select(_POLL_SECONDS)

    def _read_application(self, upstream: UpstreamConnection) -> None:
        if self._request_is_whole:
            if self._application.has_hung_up():
                self._application_left()
            return
        try:
            for event in self._application.poll_body():
                upstream.queue(event)
                if isinstance(event, h11.EndOfMessage):
                    self._request_is_whole = True
                elif len(self._request_body) <= MAX_BYTES:
                    self._request_body += event.data
        except (OSError, h11.RemoteProtocolError):
            self._application_left()

    def _application_left(self) -> None:
        """Before the finish reason that is a cancel, which must reach the provider. After it, a late call may come."""
        has_finished = self._head is not None and self._proxy.has_finished(self._captured(self._head))
        self._give_up_at = time.monotonic() + (READ_ON_SECONDS if has_finished else 0)

    def _pass_on(self, event: h11.Event) -> None:
        if isinstance(event, h11.InformationalResponse):
            if self._request.http_version == b"1.0":  # which has no such responses
                return
            event = h11.InformationalResponse(status_code=event.status_code, reason=event.reason, headers=event.headers)
        elif isinstance(event, h11.Response):
            self._head = event
            event = h11.Response(status_code=event.status_code, reason=event.reason, headers=self._headers_of(event))
        elif isinstance(event, h11.Data) and len(self._body) <= MAX_BYTES:
            self._body += event.data
        elif isinstance(event, h11.EndOfMessage):
            self._response_is_whole = True
        if self._give_up_at is None:
            try:
                self._application.send(event)
            except OSError:
                self._application_left()

    def _headers_of(self, response: h11.Response) -> _Headers:
        headers = [
            (name, self._location(value) if name.lower() == b"location" else value)
            for name, value in response.headers.raw_items()
        ]
        return _with_connection_close(headers)

    def _location(self, location: bytes) -> bytes:
        host = dict(self._request.headers).get(b"host")  # the application may know the proxy as localhost
        proxy_url = f"http://{host.decode('latin-1')}" if host else self._proxy.url
        rewritten = self._proxy.upstream.location_through_proxy(location.decode("latin-1"), proxy_url, self._target)
        if rewritten is None:
            self._proxy.warn("The upstream redirects to another server, whose answer is not recorded.")
            return location
        return rewritten.encode("latin-1", errors="replace")

    def _captured(self, head: h11.Response) -> CapturedResponse:
        return CapturedResponse(
            body=bytes(self._body),
            status=head.status_code,
            headers=_decoded(head.headers),
            abort=not self._response_is_whole,
            url=self._proxy.upstream.url(self._target),
            request_headers=_decoded(self._request.headers),
            request_body=bytes(self._request_body),
        )

    def _report(self, what: str, error: Exception) -> None:
        # An error's own text can quote the URL or a header.
        message = f"{what}: {getattr(error, 'strerror', None) or type(error).__name__}"
        self._proxy.warn(message)
        if self._head is None:
            _refuse(self._application, 502, message)


def _request_headers(sent: _Headers, host: bytes) -> _Headers:
    headers = [(b"Host", host)]
    for name, value in sent:
        if name.lower() == b"accept-encoding":
            headers.append((name, _readable_encodings(value)))
        elif name.lower() not in (b"host", b"upgrade"):
            headers.append((name, value))
    return _with_connection_close(headers)


def _readable_encodings(accepted: bytes) -> bytes:
    """The part of an `Accept-Encoding` whose streams can be saved. The application reads the same from any."""
    offers = [offer.strip() for offer in accepted.split(b",")]
    readable = [offer for offer in offers if offer.partition(b";")[0].strip().lower() in READABLE_ENCODINGS]
    return b", ".join(readable) or b"identity"


def _with_connection_close(headers: _Headers) -> _Headers:
    """A connection carries one request. Headers that `Connection` names go on, and it goes on naming them."""
    others, options = [], []
    for name, value in headers:
        if name.lower() == b"connection":
            options += [option.strip() for option in value.split(b",")]
        else:
            others.append((name, value))
    named = [option for option in options if option.lower() not in (b"", b"close", b"keep-alive", b"upgrade")]
    return [*others, (b"Connection", b", ".join([*named, b"close"]))]


def _decoded(headers: Iterable[tuple[bytes, bytes]]) -> dict[str, str]:
    return headers_by_name((name.decode(), value.decode("latin-1")) for name, value in headers)


def _refuse(application: Connection, status: int, message: str) -> None:
    headers = [("Content-Type", "application/json"), ("Connection", "close")]
    body = json_values.compact({"error": {"message": message}}).encode()
    application.send(h11.Response(status_code=status, headers=headers), h11.Data(data=body), h11.EndOfMessage())


def _linger(application: socket.socket) -> None:
    """Reads what is left of the request. Closing on unread data resets the connection, which can lose the answer."""
    application.settimeout(_LINGER_SECONDS)
    while application.recv(_READ_SIZE):
        pass
