"""The replay's side of HTTP: it finds a request's conversation, and plays the router's answer piece by piece."""

import base64
import contextlib
import functools
import json
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from http.client import responses
from urllib.parse import quote

import h11
from msgspec.structs import replace

from llm_conformance.http_server import Connection, HttpServer
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.events import Cancelled, Event, Text
from llm_conformance.model.log import CHUNKS, HungUp, Received, Sent, WaitedOut
from llm_conformance.model.transcript import Case, Hold
from llm_conformance.replay.compression import accepts_gzip, gzipped
from llm_conformance.replay.recorder import Recorder
from llm_conformance.replay.router import Answer, Router, refusal
from llm_conformance.replay.scripting import script_for

MAX_REQUEST_BYTES = 64 * 2**20
PIECES_HEADER = "llm-conformance-pieces"
"""A harness whose HTTP client merges reads sends this, and then feeds the pieces to its library itself."""

_Parts = list[h11.Event | bytes]

_ANY_ZLIB_HEADER = zlib.MAX_WBITS | 32
_MOST_PAUSES = 16
_HANG_UP_POLL = 0.01
_AWAITED_EVENTS: dict[str, type[Event]] = {"text": Text, "cancel": Cancelled}


@dataclass(frozen=True)
class Mount:
    """What answers below one base URL."""

    router: Router
    recorder: Recorder | None = None
    """Without one nothing is logged, and no hold waits."""
    pause: float = 0.001
    """The seconds between the pieces of a body with a few cuts, for clients that merge reads that arrive together."""
    patience: float = 0
    """The seconds after which a hold gives up."""
    chunks_only: bool = False
    """Whether any request gets the body as `request.chunks()` gives it."""


class ReplayServer:
    def __init__(self, port: int = 0, host: str = "127.0.0.1") -> None:
        self._mounts: dict[str, Mount] = {}
        self._http = HttpServer(self._serve, port, host)
        self.url = self._http.url

    def close(self) -> None:
        self._http.close()

    @contextlib.contextmanager
    def mount(self, path: str, mount: Mount) -> Iterator[str]:
        """Answers below `/path` for as long as the block lasts, and gives that base URL."""
        self._mounts[f"/{path}"] = mount
        try:
            yield f"{self._http.url}/{path}"
        finally:
            del self._mounts[f"/{path}"]

    def mount_case(self, case: Case) -> contextlib.AbstractContextManager[str]:
        """Serves a case below its id, for any number of conversations."""
        return self.mount(quote(case.id, errors="backslashreplace"), Mount(Router(script_for(case.transcript))))

    def _serve(self, connection: Connection) -> None:
        request = connection.read_request()
        if request is None:
            return
        method, target = request.method.decode(), request.target.decode()
        sent = _read_body(connection, request)
        mount, target, body = self._addressee(target, sent or b"")
        if mount is None:
            answer = Answer("unknown", refusal(404, self._why_no_mount()))
        elif sent is None:
            answer = Answer("unknown", refusal(413, f"A request's limit is {MAX_REQUEST_BYTES >> 20} MiB."))
        elif mount.chunks_only:
            method, answer = CHUNKS, mount.router.transcript(mount.router.protocol.path, {})
        else:
            answer = mount.router.route(method, target, body)

        described = (PIECES_HEADER.encode(), b"1") in request.headers and method != "HEAD"
        if described or method == CHUNKS:
            answer = replace(answer, delivery=replace(answer.delivery, gzip=None, delimited_by="chunks"))
        elif answer.delivery.gzip and not accepts_gzip(request.headers):
            answer = replace(answer, delivery=replace(answer.delivery, gzip=None))
        response = _Response(
            connection, mount, Received(method, target.partition("?")[0], answer.taken_for, answer.body)
        )
        with mount.recorder.holding() if mount and mount.recorder and answer.hold else contextlib.nullcontext():
            response.play(answer, _DescribedBody if described else _HttpBody)

    def _addressee(self, target: str, body: bytes) -> tuple[Mount | None, str, bytes]:
        """The mount that a request is for, with its target and its body as that mount is to read them."""
        path = target.partition("?")[0]
        while path and path not in self._mounts:
            path = path.rpartition("/")[0]
        return self._mounts.get(path), target.removeprefix(path), body

    def _why_no_mount(self) -> str:
        return "The replay answers below a case's base URL, and nowhere else."


def _read_body(connection: Connection, request: h11.Request) -> bytes | None:
    """Decompressed, or None if it is over the limit."""
    body = bytearray()
    for data in connection.read_body():
        body += data
        if len(body) > MAX_REQUEST_BYTES:
            return None
    if any(name == b"content-encoding" for name, _ in request.headers):
        with contextlib.suppress(zlib.error):  # then it cannot be read, and gets the transcript
            body[:] = zlib.decompressobj(_ANY_ZLIB_HEADER).decompress(body, MAX_REQUEST_BYTES + 1)
    return bytes(body) if len(body) <= MAX_REQUEST_BYTES else None


@functools.lru_cache(maxsize=64)
def _head(status: int, headers: tuple[tuple[str, str], ...]) -> h11.Response:
    """Nearly all responses have the same, and checking it costs more than sending it."""
    return h11.Response(status_code=status, reason=responses.get(status, ""), headers=list(headers))


class _HttpBody:
    """A response as it is: compressed or not, and with one HTTP chunk for each piece unless it has no chunks."""

    def __init__(self, delivery: Delivery, headers: dict[str, str]) -> None:
        self.delivery = delivery
        self.headers = headers
        self.reason = responses.get(delivery.status, "")
        self.pieces, self._last_bytes = gzipped(delivery) if delivery.gzip else (delivery.pieces, b"")

    @property
    def can_merge_reads(self) -> bool:
        return self.delivery.cuts is not None

    def start(self) -> _Parts:
        headers = dict(self.headers)
        if self.delivery.gzip:
            headers["content-encoding"] = "gzip"
        if self.delivery.delimited_by == "length":
            never_sent = 1 if self.delivery.abort else 0
            headers["content-length"] = str(sum(map(len, self.pieces)) + len(self._last_bytes) + never_sent)
        if self.delivery.delimited_by == "close":  # h11 would add chunks
            lines = [f"HTTP/1.1 {self.delivery.status} {self.reason}", *map(": ".join, headers.items()), "", ""]
            return ["\r\n".join(lines).encode()]
        return [_head(self.delivery.status, tuple(headers.items()))]

    def piece(self, index: int) -> _Parts:
        return self._data(self.pieces[index])

    def end(self) -> _Parts:
        is_marked = not self.delivery.abort and self.delivery.delimited_by != "close"
        return self._data(self._last_bytes) + ([h11.EndOfMessage()] if is_marked else [])

    def _data(self, data: bytes) -> _Parts:
        if not data:  # an empty chunk would end the body
            return []
        return [data if self.delivery.delimited_by == "close" else h11.Data(data=data)]


class _DescribedBody(_HttpBody):
    """A response described in a JSON document, with one piece on each line so that it can be read as it comes."""

    @property
    def can_merge_reads(self) -> bool:
        return False

    def start(self) -> _Parts:
        head = {"status": self.delivery.status, "reason": self.reason, "headers": self.headers}
        first_line = json.dumps(head | {"abort": self.delivery.abort, "pieces": []}).removesuffix("]}")
        headers = (("content-type", "application/json"), ("connection", "close"))
        return [_head(200, headers), h11.Data(data=f"{first_line}\n".encode())]

    def piece(self, index: int) -> _Parts:
        return [h11.Data(data=b'%b"%b"\n' % (b"," if index else b"", base64.b64encode(self.pieces[index])))]

    def end(self) -> _Parts:
        return [h11.Data(data=b"]}\n"), h11.EndOfMessage()]


class _Response:
    """Plays one answer. What no wait keeps apart goes out in one write, which spares a thread switch for each piece."""

    def __init__(self, connection: Connection, mount: Mount | None, request: Received) -> None:
        self._connection = connection
        self._mount = mount
        self._recorder = mount.recorder if mount else None
        self._number = self._recorder.add_request(request) if self._recorder else 0
        self._unsent: _Parts = []

    def play(self, answer: Answer, form: type[_HttpBody]) -> None:
        delivery = answer.delivery
        body = form(delivery, {"content-type": self._content_type(delivery), **delivery.headers, "connection": "close"})
        count = len(body.pieces)
        holds = {answer.hold.after: answer.hold} if answer.hold else {}
        pause = self._mount.pause if self._mount and count <= _MOST_PAUSES + 1 else 0
        try:
            self._unsent += body.start()
            for index in range(count):
                self._hold(holds.get(index))
                if index and body.can_merge_reads:
                    self._flush()
                    time.sleep(pause)
                self._log(Sent(self._number, index))  # first, so that it comes before any event that it causes
                self._unsent += body.piece(index)
            self._hold(holds.get(count))
            self._unsent += body.end()
            self._flush()
        except OSError:
            self._log(HungUp(self._number))

    def _content_type(self, delivery: Delivery) -> str:
        if delivery.refused or self._mount is None:
            return "application/json"
        return self._mount.router.protocol.framing.content_type

    def _hold(self, hold: Hold | None) -> None:
        """Raises `OSError` if the client hangs up instead."""
        if hold is None or self._mount is None or self._recorder is None:
            return
        self._flush()
        deadline = time.monotonic() + self._mount.patience
        is_over = False
        while not self._connection.has_hung_up():
            if is_over:
                return
            if time.monotonic() > deadline:
                self._log(WaitedOut(hold.until))
                return
            if hold.until == "hang-up":  # which may come a moment after the adapter's end
                time.sleep(_HANG_UP_POLL)
            else:
                is_over = self._recorder.wait_for(_AWAITED_EVENTS.get(hold.until), self._number, _HANG_UP_POLL)
        raise ConnectionResetError

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        self._connection.send(*unsent)

    def _log(self, entry: Sent | HungUp | WaitedOut) -> None:
        if self._recorder:
            self._recorder.add(entry)
