"""One HTTP response as a capture holds it, with its compression and the limit on its size."""

import zlib
from dataclasses import dataclass, field

from llm_conformance.model.errors import UserError

MAX_BYTES = 64 * 2**20
GZIP = b"\x1f\x8b"

_ANY_HEADER = zlib.MAX_WBITS | 32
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


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UserError(f"the capture is over the limit of {MAX_BYTES >> 20} MiB", "Save the one response alone.")


def inflate(data: bytes, *, whole: bool) -> bytes:
    """Undoes gzip, of any number of members, or zlib. Unless it must be `whole`, cut data gives what it has."""
    result, inflater = bytearray(), zlib.decompressobj(_ANY_HEADER)
    try:
        for start in range(0, len(data), _SLICE):
            pending = data[start : start + _SLICE]
            while pending:
                if inflater.eof:
                    inflater = zlib.decompressobj(_ANY_HEADER)
                result += inflater.decompress(pending)
                check_size(len(result))
                pending = inflater.unused_data
    except zlib.error:
        raise UserError("the compressed data is damaged", "Save the capture again, uncompressed.") from None
    if whole and not inflater.eof:
        raise UserError("the file is cut: its gzip data ends early", "Copy the whole file.")
    return bytes(result)


def decompressed(body: bytes, headers: dict[str, str]) -> bytes:
    """Goes by the bytes, since many recorders decompress a body and keep its Content-Encoding."""
    deflated = headers.get("content-encoding") == "deflate" and body.startswith(b"\x78")
    return inflate(body, whole=False) if deflated or body.startswith(GZIP) else body
