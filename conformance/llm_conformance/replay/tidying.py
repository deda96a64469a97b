"""Takes out of a trace what the replay or chance put in, so that equal runs give equal traces."""

import dataclasses
import itertools
import re

from llm_conformance.model import json_values
from llm_conformance.model.events import (
    Event,
    Failure,
    Finish,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolStart,
    Usage,
)
from llm_conformance.replay.exchange import CLOSING_TEXT

_ADDRESS = re.compile(r"\b0x[0-9a-f]{8,}\b")
_PORT_OR_MOUNT = re.compile(r"(?<=127\.0\.0\.1):\d+|(?<=/replay)-\d+|(?<=127\.0\.0\.1'), port=\d+")
_LONG_RUN = re.compile(r"[0-9a-zA-Z]{8,}")
_RUN_START = re.compile(rb"(?=([0-9a-zA-Z]{6}))")
_EMPTY = (Text(""), Reasoning(""))


def tidy(events: list[Event], body: bytes) -> list[Event]:
    generated = _generated_ids(events, body)
    return [_stable(event, generated) for event in _without_closing_reply(_joined(events))]


def _joined(events: list[Event]) -> list[Event]:
    joined: list[Event] = []
    for kind, run in itertools.groupby((event for event in events if event not in _EMPTY), type):
        if kind in (Text, Reasoning):
            joined.append(kind(json_values.joined([event.text for event in run if isinstance(event, kind)])))
        else:
            joined.extend(run)
    return joined


def _without_closing_reply(events: list[Event]) -> list[Event]:
    """Drops its text, and its usage and its finish if the first turn had its own."""
    kept: list[Event] = []
    spare: list[Event] = []
    for event in events:
        if isinstance(event, Text) and CLOSING_TEXT in event.text:
            kinds = {type(earlier) for earlier in kept}
            spare = [closing for closing in (Usage(0, 0), Finish("stop")) if type(closing) in kinds]
            if rest := event.text.replace(CLOSING_TEXT, ""):
                kept.append(Text(rest))
        elif event in spare:
            spare.remove(event)
        else:
            kept.append(event)
    return kept


def _stable(event: Event, generated: dict[str, str]) -> Event:
    if isinstance(event, Failure):
        return Failure(_ADDRESS.sub("0x...", _PORT_OR_MOUNT.sub("", event.message)))
    if isinstance(event, ToolStart | ToolCall | ToolAborted) and event.id in generated:
        return dataclasses.replace(event, id=generated[event.id])
    return event


def _generated_ids(events: list[Event], body: bytes) -> dict[str, str]:
    """New names for the ids with a long run of letters and digits that neither is nor begins like any on the wire."""
    ids = [event.id for event in events if isinstance(event, ToolStart | ToolCall | ToolAborted) and event.id]
    starts = {call_id: {run[:6].encode() for run in _LONG_RUN.findall(call_id)} for call_id in ids}
    foreign = {start for found in starts.values() for start in found}
    if foreign:
        foreign.difference_update(match[1] for match in _RUN_START.finditer(body))
    generated = [call_id for call_id in starts if starts[call_id] & foreign]
    return {call_id: f"generated-{number}" for number, call_id in enumerate(generated, 1)}
