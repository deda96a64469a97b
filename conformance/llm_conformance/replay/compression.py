"""Gzip for a response's body, and whether a request asks for it."""

import re
import zlib
from collections.abc import Iterable

from llm_conformance.model.delivery import Delivery

_GZIP_HEADER = zlib.MAX_WBITS | 16
_CODING = re.compile(r"\s*(?P<name>[\w*-]+)\s*(?:;\s*q\s*=\s*(?P<weight>\d+\.?\d*)\s*)?", re.ASCII)


def accepts_gzip(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Whether `Accept-Encoding` allows gzip, and likes it no less than a plain body.

    HTTP lets a server compress for a request that has no such header. Servers do not, so clients rely on that.
    """
    listed = b",".join(value for name, value in headers if name == b"accept-encoding").decode("latin-1").lower()
    weights: dict[str, float] = {}
    for entry in listed.split(","):
        coding = _CODING.fullmatch(entry)
        if coding:
            weights[coding["name"]] = float(coding["weight"] or 1)
        elif entry.strip():  # it may be a refusal
            return False
    weight = weights.get("gzip", weights.get("*", 0))
    return weight > 0 and weight >= weights.get("identity", 0)


def gzipped(delivery: Delivery) -> tuple[list[bytes], bytes]:
    """What goes out for each piece, which may be nothing, and what ends the body. A cut socket loses that end."""
    compressor = zlib.compressobj(wbits=_GZIP_HEADER)
    pieces = delivery.pieces
    if delivery.gzip == "flushed":
        flushed = [compressor.compress(piece) + compressor.flush(zlib.Z_SYNC_FLUSH) for piece in pieces]
        return flushed, b"" if delivery.abort else compressor.flush()
    last_flush = zlib.Z_SYNC_FLUSH if delivery.abort else zlib.Z_FINISH
    return [b""] * len(pieces), compressor.compress(delivery.body) + compressor.flush(last_flush)
