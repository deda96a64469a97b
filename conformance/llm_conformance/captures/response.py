"""One HTTP response as a capture holds it, with its compression, its limits, and what can be wrong with it."""

import contextlib
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from llm_conformance.framing import logged, ndjson
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts import document

MAX_BYTES = 64 * 2**20
GZIP = b"\x1f\x8b"
READABLE_ENCODINGS = (b"gzip", b"deflate", b"identity")
NO_BODY = UserError(
    "the response has no body: the browser or the recorder did not keep it",
    "Capture it again with `llm-conformance record` or `curl -iN`. If the provider sent nothing, import with --exact.",
)

_ANY_HEADER = zlib.MAX_WBITS | 32
_NO_HEADER = -zlib.MAX_WBITS
_SLICE = 2**14


@dataclass(frozen=True, kw_only=True)
class CapturedResponse:
    body: bytes
    """As recorded, so perhaps compressed."""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    """All of them, by lower-case name. The values of a repeated header are joined by commas."""
    abort: bool = False
    url: str = field(default="", repr=False)
    request_headers: dict[str, str] = field(default_factory=dict, repr=False)
    request_body: bytes = field(default=b"", repr=False)
    """The request's URL, headers and body are never saved. They tell which secrets the response may repeat."""
    notes: tuple[str, ...] = ()
    """What the reader had to change or doubts, for the user."""
    problem: UserError | None = None
    """Why the capture cannot give this response's body. The capture's other responses may still be of use."""

    @property
    def declares_stream(self) -> bool:
        content_type = self.headers.get("content-type", "")
        return logged.is_sse_type(content_type) or ndjson.is_declared_by(content_type)


class NotStreamed(UserError):
    """A response that is no stream at all, unlike a stream that cannot be used."""


class _Damaged(UserError):
    """Data that is not compressed in the way that was tried."""


def headers_by_name(headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for name, value in headers:
        values.setdefault(name.lower(), []).append(value.strip())
    return {name: ", ".join(dict.fromkeys(repeated)) for name, repeated in values.items()}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UserError(f"the capture is over the limit of {MAX_BYTES >> 20} MiB", "Save the one response alone.")


def too_long() -> UserError:
    message = f"the transcript would be over the limit of {document.MAX_BYTES >> 20} MiB"
    return UserError(message, "Delete frames from the middle of the capture.")


def utf8(data: bytes, start: int = 0, end: int | None = None, first_line: int = 1) -> str:
    """A stretch of a file as text, or an error that names the line."""
    try:
        return data[start:end].decode()
    except UnicodeDecodeError as error:
        line = first_line + data.count(b"\n", 0, start + error.start)
        raise UserError(f"line {line} is not UTF-8 text", "Save the file as UTF-8.") from None


def inflate(data: bytes, *, whole: bool, window_bits: int = _ANY_HEADER) -> bytes:
    """Undoes gzip, of any number of members, or zlib. Unless it must be `whole`, cut data gives what it has."""
    result, inflater = bytearray(), zlib.decompressobj(window_bits)
    try:
        for start in range(0, len(data), _SLICE):
            pending = data[start : start + _SLICE]
            while pending:
                if inflater.eof:
                    inflater = zlib.decompressobj(window_bits)
                result += inflater.decompress(pending)
                check_size(len(result))
                pending = inflater.unused_data
    except zlib.error:
        raise _Damaged("the compressed data is damaged", "Save the capture again, uncompressed.") from None
    if whole and not inflater.eof:
        raise UserError("the file is cut: its gzip data ends early", "Copy the whole file.")
    return bytes(result)


def decompressed(body: bytes, headers: dict[str, str]) -> bytes:
    """Goes by the bytes, since many recorders decompress a body and keep its Content-Encoding."""
    if body.startswith(GZIP):
        return inflate(body, whole=False)
    if headers.get("content-encoding", "").lower() == "deflate":
        for window_bits in (_ANY_HEADER, _NO_HEADER):  # servers mean either by that name
            with contextlib.suppress(_Damaged):
                return inflate(body, whole=False, window_bits=window_bits) or body
    return body
