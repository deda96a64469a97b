"""Gemini streams as server-sent events or as one JSON array, and may break out of the events to send an error.

A delivery converts to the other form with the same meaning: only the framing and the whitespace change.
"""

import bisect
import dataclasses
import re

import msgspec

from llm_conformance.framing import Message, SplitBody, json_array, sse
from llm_conformance.framing.json_array import JSON_STRING
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols import fields

_TOKEN = re.compile(rf"{JSON_STRING}|\{{\s*\}}|\[\s*\]|\S", re.DOTALL)
_LINE_BREAK = re.compile(r"[\r\n][ \t]*")
_LANDMARK = re.compile(rb'["{}]')
_DEEPEST_INDENT = 32  # keeps the size linear, however deep the nesting


def split(body: bytes) -> SplitBody:
    """Any bytes as messages, in whichever form they are."""
    if json_array.is_array(body):
        return json_array.split(body)
    events = sse.split(body)
    # An error after the first event comes as bare JSON, which the SSE standard would pass over.
    events_end = events.all_messages[-1].span[1] if events.all_messages else 0
    bare = Message(events.stray, span=(events_end, len(body)))
    if fields.mapping(bare.value).get("error"):
        return SplitBody([*events.all_messages, bare])
    return events


FRAMING = dataclasses.replace(sse.FRAMING, split=split)


def as_array(delivery: Delivery) -> Delivery | None:
    """From events. The end of a whole body becomes the closing bracket, so a body that was cut has none."""
    if not (contents := _contents(split(delivery.body))):
        return None
    whole, partial = contents
    elements = [f"{_indented(data)}\n" for data in whole] + ([] if partial is None else [_indented(partial)])
    frames = [(",\r\n" if index else "[") + element for index, element in enumerate(elements)] or ["["]
    if partial is None and not delivery.abort:
        frames[-1] += "]"
    return _reframed(delivery, frames)


def as_events(delivery: Delivery) -> Delivery | None:
    """From an array."""
    if not (contents := _contents(split(delivery.body))):
        return None
    whole, partial = contents
    frames = [f"data: {_LINE_BREAK.sub('', data)}\r\n\r\n" for data in whole]
    if partial is not None:
        frames.append(f"data: {_LINE_BREAK.sub('', partial)}")
    return _reframed(delivery, frames)


def _contents(stream: SplitBody) -> tuple[list[str], str | None] | None:
    """The whole objects, and the start of a cut one. None if there is anything else: each form breaks differently."""
    messages, partial = stream.messages, None
    if last := stream.unterminated:
        if last.value is not json_values.BROKEN:
            messages = [*messages, last]
        elif last.data.lstrip()[:1] in ("", "{"):
            partial = last.data
        else:
            return None
    if stream.stray or not all(isinstance(message.value, dict) for message in messages):
        return None
    return [message.data for message in messages], partial


def _indented(data: str) -> str:
    """Laid out as Gemini does. It goes token by token, which keeps escapes and numbers, and works on a cut object."""
    pieces, depth = [], 0
    for token in _TOKEN.findall(data):
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        line_break = "\n" + "  " * min(depth, _DEEPEST_INDENT)
        if token in ("{", "[", ","):
            pieces.append(token + line_break)
        elif token in ("}", "]"):
            pieces.append(line_break + token)
        else:
            pieces.append(": " if token == ":" else token)
    return "".join(pieces)


def _reframed(delivery: Delivery, texts: list[str]) -> Delivery:
    frames = [text.encode() for text in texts]
    headers = {name: value for name, value in delivery.headers.items() if name != "content-type"}
    cuts = delivery.cuts and _carried_over(delivery.cuts, delivery.body, b"".join(frames))
    return msgspec.structs.replace(delivery, frames=frames, headers=headers, cuts=cuts)


def _carried_over(cuts: list[int], old: bytes, new: bytes) -> list[int]:
    """Each cut keeps its distance from the quote or brace before it, so one in a string stays on the same byte."""
    before, after = ([0, *(mark.end() for mark in _LANDMARK.finditer(body)), len(body) + 1] for body in (old, new))
    moved = set()
    for cut in cuts:
        rank = min(bisect.bisect_right(before, cut) - 1, len(after) - 2)
        moved.add(min(after[rank] + cut - before[rank], after[rank + 1] - 1))
    return sorted(moved)
