"""A wire as bytes: what the replay sends, and in which pieces."""

import itertools
import re

from msgspec import Struct

from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire

LINE_END = re.compile(r"\r\n|\r|\n")
"""What ends a line in a server-sent event."""


class Delivery(Struct, frozen=True, kw_only=True):
    """One HTTP response. Without `cuts`, one frame is one piece."""

    frames: list[bytes]
    status: int = 200
    headers: dict[str, str] = {}
    abort: bool = False
    cuts: list[int] | None = None

    @classmethod
    def of(cls, wire: Wire) -> "Delivery":
        """The bytes that a transcript's wire stands for. Header names are in lower case."""
        return cls(
            frames=[frame_bytes(frame, wire) for frame in wire.frames],
            status=wire.status,
            headers={name.lower(): str(value) for name, value in wire.headers.items()},
            abort=wire.abort,
            cuts=wire.cuts,
        )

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


def frame_bytes(frame: Frame, wire: Wire) -> bytes:
    """A `data` frame as a server-sent event, or a `raw` one as it is."""
    if frame.data is None:
        return frame.raw if isinstance(frame.raw, bytes) else frame.raw.encode()
    data = frame.data if isinstance(frame.data, str) else json_values.compact(wire.envelope | frame.data)
    lines = [] if frame.event is None else [f"event: {frame.event}\n"]
    lines += [f"data: {line}\n" for line in LINE_END.split(data)]
    # Only JSON strings can hold half a surrogate pair, and its backslash form is their escape for it.
    return "".join([*lines, "\n"]).encode(errors="backslashreplace")
