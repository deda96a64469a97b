"""A wire as bytes: what the replay sends, and in which pieces."""

import itertools
from typing import Literal

from msgspec import Struct

Gzip = Literal["whole", "flushed"]
"""The body is compressed as one piece, or flushed after each of its pieces."""
Delimiter = Literal["chunks", "length", "close"]
"""What tells the client where the body ends: the last HTTP chunk, `Content-Length`, or the closing of the socket."""


class Delivery(Struct, frozen=True, kw_only=True):
    """One HTTP response. Without `cuts`, one frame is one piece."""

    frames: list[bytes]
    status: int = 200
    headers: dict[str, str] = {}
    abort: bool = False
    cuts: list[int] | None = None
    streamed: bool = True
    gzip: Gzip | None = None
    """Only for a request that accepts it. The frames, the body and the pieces are always plain."""
    delimited_by: Delimiter = "chunks"

    @property
    def refused(self) -> bool:
        """Whether the status says that there is no stream."""
        return self.status >= 300

    @property
    def body(self) -> bytes:
        return b"".join(self.frames)

    @property
    def pieces(self) -> list[bytes]:
        """The body as it is sent. No piece is empty, since an empty HTTP chunk would end the body."""
        if self.cuts is None:
            return [frame for frame in self.frames if frame]
        body = self.body
        edges = itertools.pairwise([0, *sorted(self.cuts), len(body)])
        return [piece for start, end in edges if (piece := body[start:end])]
