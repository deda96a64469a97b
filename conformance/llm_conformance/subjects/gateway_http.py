"""The suite's HTTP client for a gateway. It keeps whatever arrived, however the response ends."""

import contextlib
import http.client
import socket
import threading
import time
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from llm_conformance.model.log import Overran

_ANY_ZLIB_HEADER = zlib.MAX_WBITS | 32
_READ_SIZE = 2**16
_PROBE_SECONDS = 1.0


@dataclass
class Response:
    status: int | None = None
    """None if the gateway sent none."""
    content_type: str = ""
    body: bytearray = field(default_factory=bytearray)
    broken_by: str | None = None
    """What cut it short, if the gateway did."""
    overran: Overran | None = None
    """The limit at which the client gave up."""


def post(
    url: str,
    headers: Mapping[str, str],
    body: bytes,
    seconds: float,
    most_bytes: int,
    has_enough: Callable[[Response], bool],
) -> Response:
    """`has_enough` is asked after each read. If it says so, the client hangs up."""
    address, response = urlsplit(url), Response()
    kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    deadline = time.monotonic() + seconds
    with contextlib.ExitStack() as resources:
        connection = resources.enter_context(contextlib.closing(kind(address.netloc, timeout=seconds)))
        try:
            connection.connect()
            # A socket's own timeout starts anew with each byte, so a gateway that pings would never meet it.
            timer = threading.Timer(seconds, _shut_down, [connection.sock])
            timer.start()
            resources.callback(timer.cancel)
            connection.request("POST", address.path + (f"?{address.query}" if address.query else ""), body, headers)
            _read(resources.enter_context(connection.getresponse()), response, most_bytes, has_enough)
        except (OSError, http.client.HTTPException, zlib.error) as error:
            response.broken_by = _in_words(error)
        if time.monotonic() >= deadline:
            response.broken_by, response.overran = None, Overran(seconds)
    return response


def _read(
    source: http.client.HTTPResponse, response: Response, most_bytes: int, has_enough: Callable[[Response], bool]
) -> None:
    response.status, response.content_type = source.status, source.getheader("content-type", "")
    is_compressed = source.getheader("content-encoding", "").lower() in ("gzip", "deflate")
    decompressor = zlib.decompressobj(_ANY_ZLIB_HEADER) if is_compressed else None
    while piece := source.read1(_READ_SIZE):
        response.body += decompressor.decompress(piece, most_bytes + 1) if decompressor else piece
        if len(response.body) > most_bytes:
            del response.body[_READ_SIZE:]  # the start shows what it is a flood of
            response.overran = Overran()
            return
        if has_enough(response):
            return
    if source.length:  # what its Content-Length still promises
        raise http.client.IncompleteRead(b"")


def _in_words(error: Exception) -> str:
    """Whether a cut shows as a reset or as an end of file is a race, so both have the same words."""
    if isinstance(error, zlib.error):
        return "the body is not compressed as its Content-Encoding says"
    if isinstance(error, ConnectionRefusedError):
        return "the connection was refused"
    if isinstance(error, ConnectionError | http.client.IncompleteRead):
        return "the connection was cut"
    return f"{type(error).__name__}: {error}"


def _shut_down(connection: socket.socket) -> None:
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def listens(url: str) -> bool:
    """Whether a server takes connections at this address. It is sent no request.

    A process that is dying may accept one more connection, and then closes it. So this waits for the server to close
    a first one, as any does when its client has nothing to say, and then makes a second.
    """
    address = urlsplit(url)
    place = address.hostname, address.port or (443 if address.scheme == "https" else 80)
    try:
        with socket.create_connection(place, _PROBE_SECONDS) as first, contextlib.suppress(OSError):
            first.shutdown(socket.SHUT_WR)
            first.recv(1)
        socket.create_connection(place, _PROBE_SECONDS).close()
    except TimeoutError:  # it is there, and too busy to accept
        return True
    except OSError:
        return False
    return True
