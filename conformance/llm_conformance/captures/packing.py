"""Compressed bytes, and the limit on how many there may be."""

import zlib

from llm_conformance.model.errors import UserError

MAX_BYTES = 64 * 2**20
GZIP = b"\x1f\x8b"

_ANY_HEADER = zlib.MAX_WBITS | 32
_SLICE = 2**14


def within_limit(size: int) -> None:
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
                within_limit(len(result))
                pending = inflater.unused_data
    except zlib.error:
        raise UserError("the compressed data is damaged", "Save the capture again, uncompressed.") from None
    if whole and not inflater.eof:
        raise UserError("the file is cut: its gzip data ends early", "Copy the whole file.")
    return bytes(result)


def unpacked(body: bytes, headers: dict[str, str]) -> bytes:
    """Goes by the bytes, since many recorders decompress a body and keep its Content-Encoding."""
    deflated = headers.get("content-encoding") == "deflate" and body.startswith(b"\x78")
    return inflate(body, whole=False) if deflated or body.startswith(GZIP) else body
