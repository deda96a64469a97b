"""Gemini streams as server-sent events or as one JSON array, and may break out of the events to send an error."""

import dataclasses

from llm_conformance.framing import Message, SplitBody, json_array, sse
from llm_conformance.protocols import fields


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
