"""The ways to spell the same server-sent events."""

from collections.abc import Collection
from typing import Literal

import msgspec

from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols.base import Protocol

Spelling = Literal[
    "crlf",
    "no-space",
    "comment",
    "blank-block",
    "retry",
    "id",
    "bom",
    "bare-cr",
    "multi-line",
    "inner-comment",
    "bare-event",
]

COMMON: dict[Spelling, str] = {
    "crlf": "lines that end in CRLF",
    "no-space": "no space after the colon",
    "comment": "a comment between events",
    "blank-block": "a spare blank line",
    "retry": "a block with only a retry field",
    "id": "an id field",
}
RARE: dict[Spelling, str] = {
    "bom": "a byte order mark",
    "bare-cr": "lines that end in a bare CR",
    "multi-line": "data on several lines",
    "inner-comment": "a comment inside an event",
    "bare-event": "a named event with no data",
}
_BLOCKS: dict[Spelling, str] = {
    "comment": ": keep-alive\n\n",
    "blank-block": "\n",
    "retry": "retry: 3000\n\n",
    "bare-event": "event: ping\n\n",
}
# A server keeps to one line end and one way with colons, so a stream that mixed them would accuse unfairly.
THROUGHOUT: frozenset[Spelling] = frozenset({"crlf", "no-space", "bom", "bare-cr"})


def spelled(protocol: Protocol, wire: Wire, spellings: Collection[Spelling], only: int | None = None) -> Wire:
    """With `only`, the spellings that need not hold throughout touch that frame alone."""
    frames: list[Frame] = []
    for index, frame in enumerate(wire.frames):
        here = {name for name in spellings if only in (None, index) or name in THROUGHOUT}
        if frame.data is None:  # outside the framing, as some providers' errors are
            frames.append(frame)
            continue
        frames += [Frame(raw=_punctuated(block, here)) for name, block in _BLOCKS.items() if name in here]
        plain = protocol.frame_bytes(frame, wire).decode()
        text = _punctuated(_with_fields(plain, here, index), here)
        frames.append(frame if text == plain else Frame(raw=text))
    if "bom" in spellings:
        frames[0] = Frame(raw="\ufeff" + protocol.frame_bytes(frames[0], wire).decode())
    return msgspec.structs.replace(wire, frames=frames)


def _with_fields(event: str, spellings: set[Spelling], index: int) -> str:
    if "multi-line" in spellings:
        event = event.replace("data: {", "data: {\ndata: ", 1)
    if "inner-comment" in spellings:
        event = event.replace("data: ", ": 200\ndata: ", 1).removesuffix("\n") + ": 200\n\n"
    return f"id: {index + 1}\n{event}" if "id" in spellings else event


def _punctuated(block: str, spellings: set[Spelling]) -> str:
    lines = [line.replace(": ", ":", 1) if "no-space" in spellings else line for line in block.split("\n")]
    return ("\r" if "bare-cr" in spellings else "\r\n" if "crlf" in spellings else "\n").join(lines)
