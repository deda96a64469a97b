"""Events that were logged without their framing: JSON lines, or a JSON array."""

import json
import re
from collections.abc import Iterator
from typing import Any

from llm_conformance.framing import Message, sse
from llm_conformance.model import json_values
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol

ARRAY = re.compile(rb"\s*+\[\s*+\{")

_DONE = "[DONE]"
_NEXT_VALUE = re.compile(r"[^\s,]")
_DECODER = json.JSONDecoder()
_EVENT_NAME = re.compile(r"[\w.:-]+", re.ASCII)
_SSE_FIELDS = {"event", "data", "id", "retry"}


def events(body: bytes) -> list[Message]:
    """The items of a JSON array, or JSON values one after another. What is cut or broken is the last."""
    text = body.decode(errors="replace").strip()
    is_array = bool(ARRAY.match(body))
    if not is_array and not text.startswith("{"):
        return []
    found: list[Message] = []
    position = int(is_array)
    while start := _NEXT_VALUE.search(text, position):
        if is_array and start[0] == "]" and start.end() == len(text):
            return found
        if text.startswith(_DONE, start.start()):
            found.append(Message(_DONE))
            position = start.start() + len(_DONE)
            continue
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            return [*found, Message(text[start.start() :])]
        found.append(_event(value, text[start.start() : position]))
    return [*found, Message("")] if is_array else found


def bodies(logged: list[Message], protocol: Protocol) -> Iterator[bytes]:
    """Each response as server-sent events. The log of an agent's loop has one after another."""
    start = 0
    for end in range(1, len(logged) + 1):
        if end == len(logged) or protocol.structure.begins_anew(logged[end - 1], logged[end]):
            yield b"".join(map(_framed, logged[start:end]))
            start = end


def _event(value: Any, written: str) -> Message:
    """A log has the data itself, or an object with the fields of the server-sent event."""
    name = None
    if isinstance(value, dict) and "data" in value and value.keys() <= _SSE_FIELDS:
        name, value, written = fields.text(value.get("event")), value["data"], json_values.compact(value["data"])
    if isinstance(value, str):
        return Message(value, name)
    return Message(json_values.compact(value) if "\n" in written else written, name)


def _framed(event: Message) -> bytes:
    """Protocols that name their events use the `type` for it."""
    name = event.event or fields.text(fields.mapping(event.value).get("type"))
    return sse.encode(Message(event.data, name if _EVENT_NAME.fullmatch(name) else None))
