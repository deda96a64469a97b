"""The provider behind the proxy: its address, how addresses map between the two, and a connection to it."""

import socket
import ssl
from collections.abc import Iterator
from urllib.parse import SplitResult, urljoin, urlsplit

import h11

from llm_conformance.model.errors import UserError

_CONNECT_TIMEOUT = 30
_READ_SIZE = 2**16
_MAX_HEAD_SIZE = 2**20
_DEFAULT_PORTS = {"http": 80, "https": 443}
_WOULD_BLOCK = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)
# The proxy's root stands for the base URL, so a redirect to elsewhere on the same server needs a path of its own.
_SERVER_ROOT = "/.upstream-root"


class Upstream:
    """The base URL that the application would use without the proxy."""

    def __init__(self, base_url: str) -> None:
        hint = "Give the provider's base URL with no key in it, as in --upstream=https://api.openai.com/v1."
        try:
            url = urlsplit(base_url)
            self._origin = _origin(url)
            self.host_header = url.netloc.encode("idna")
        except ValueError:
            raise UserError("--upstream is no valid URL", hint) from None
        if url.scheme not in _DEFAULT_PORTS or not url.hostname or url.username or url.password or url.query:
            raise UserError("--upstream must be an http or https URL, without credentials or a query", hint)
        self._server_url = f"{url.scheme}://{url.netloc}"
        self._base_path = url.path.rstrip("/")
        self._tls = ssl.create_default_context() if url.scheme == "https" else None

    def target(self, proxy_target: str) -> str:
        """The path and query to ask the provider for, given those that the proxy was asked for."""
        if proxy_target.startswith(f"{_SERVER_ROOT}/"):
            return proxy_target.removeprefix(_SERVER_ROOT)
        return self._base_path + proxy_target

    def url(self, proxy_target: str) -> str:
        return self._server_url + self.target(proxy_target)

    def location_through_proxy(self, location: str, proxy_url: str, proxy_target: str) -> str | None:
        """A `Location` that leads through the proxy to where this one leads. None if that is another server.

        A client keeps its credentials only on a redirect within one origin, so what stayed on the provider's must
        stay on the proxy's.
        """
        try:
            destination = urlsplit(urljoin(self.url(proxy_target), location))
            if _origin(destination) != self._origin:
                return None
        except ValueError:
            return None
        path = destination.path or "/"
        is_below_base = path.startswith(f"{self._base_path}/")
        path = path.removeprefix(self._base_path) if is_below_base else _SERVER_ROOT + path
        target = destination._replace(scheme="", netloc="", path=path).geturl()
        if urljoin(proxy_url + proxy_target, location) == proxy_url + target:
            return location
        return proxy_url + target if urlsplit(location).netloc else target

    def connect(self) -> "UpstreamConnection":
        _, host, port = self._origin
        connected = socket.create_connection((host, port), _CONNECT_TIMEOUT)
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self._tls:
            connected = self._tls.wrap_socket(connected, server_hostname=host)
        return UpstreamConnection(connected)


class UpstreamConnection:
    """One request to the provider. No method waits, since a provider may answer before it has read the request."""

    def __init__(self, connected: socket.socket) -> None:
        self.socket = connected
        self.socket.setblocking(False)
        self._http = h11.Connection(h11.CLIENT, max_incomplete_event_size=_MAX_HEAD_SIZE)
        self._unsent = bytearray()

    @property
    def has_unsent(self) -> bool:
        return bool(self._unsent)

    def queue(self, event: h11.Event) -> None:
        self._unsent += self._http.send(event) or b""

    def flush(self) -> None:
        """Sends as much as the socket takes."""
        try:
            while self._unsent:
                del self._unsent[: self.socket.send(self._unsent[:_READ_SIZE])]
        except _WOULD_BLOCK:
            pass
        except OSError:  # it reads no more, and its answer may say why
            self._unsent.clear()

    def poll(self) -> Iterator[h11.Event]:
        """What has arrived of the response. Raises `OSError` or `h11.RemoteProtocolError` if that breaks off."""
        try:
            self._http.receive_data(self.socket.recv(_READ_SIZE))
        except _WOULD_BLOCK:
            return
        while isinstance(event := self._http.next_event(), h11.Event):
            yield event
            if isinstance(event, h11.EndOfMessage):
                return

    def close(self) -> None:
        self.socket.close()


def _origin(url: SplitResult) -> tuple[str, str, int]:
    return url.scheme, url.hostname or "", url.port or _DEFAULT_PORTS.get(url.scheme, 0)
