"""Converse events: telling their names, describing them in a few words, and how they belong together.

An event's JSON value has one key, its name, as the framing and AWS's SDKs show it.
"""

import base64
import contextlib
from typing import Any

from llm_conformance.framing import Message, aws_event_stream
from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Structure

INDEX = "contentBlockIndex"
BLOCK_EVENTS = ("contentBlockStart", "contentBlockDelta", "contentBlockStop")
EVENTS = ("messageStart", *BLOCK_EVENTS, "messageStop", "metadata")
EXCEPTIONS = (
    "internalServerException",
    "modelStreamErrorException",
    "validationException",
    "throttlingException",
    "serviceUnavailableException",
)


def opened(value: Any) -> tuple[str, dict[str, Any]]:
    """An event's name and fields. A block's `start` and `delta` are such unions too."""
    for name, member in fields.mapping(value).items():
        return name, fields.mapping(member)
    return "", {}


def event_in(message: Message) -> tuple[str, dict[str, Any]]:
    """A message's name and fields. The name of any exception or error is `failure`."""
    if aws_event_stream.is_failure(message):
        return "failure", opened(message.value)[1]
    name = aws_event_stream.name_of(message)
    return name, opened(message.value)[1] if name and message.event is None else {}


def recognises(value: Any) -> bool:
    name, body = opened(value)
    if len(fields.mapping(value)) != 1:
        return False
    if name == "metadata":  # a word that any log may have
        return "inputTokens" in fields.mapping(body.get("usage")) or "latencyMs" in fields.mapping(body.get("metrics"))
    return name in EVENTS or name in EXCEPTIONS


def carried(message: Message) -> Message | None:
    """Bedrock's older InvokeModel has the same frames. Each `chunk` holds an event in the model's own protocol."""
    name, body = event_in(message)
    return Message(decoded(body.get("bytes")).decode(errors="replace")) if name == "chunk" else None


def decoded(blob: Any) -> bytes:
    """The bytes of a blob, which JSON holds as Base64. Text that is no Base64 stands for itself."""
    with contextlib.suppress(ValueError):
        return base64.b64decode(fields.text(blob), validate=True)
    return fields.text(blob).encode(errors="replace")


def error_of(message: Message) -> str | None:
    _, body = event_in(message)
    in_payload = fields.text(body.get("message")) or fields.text(body.get("originalMessage"))
    as_plain_text = message.data if message.value is json_values.BROKEN else ""
    return in_payload or aws_event_stream.error_message(message) or as_plain_text or None


def input_in(delta: dict[str, Any]) -> str:
    """A delta's piece of a call's input. A gateway may pass on an object in place of its JSON."""
    piece = fields.mapping(delta.get("toolUse")).get("input")
    return json_values.compact(piece) if isinstance(piece, dict) else fields.words(piece)


def describe(message: Message) -> str:
    if header := aws_event_stream.missing_header(message):
        return f"(a frame with no {header} header) {_describe_event(message) or fragment(message.data)}"
    return _describe_event(message)


def _describe_event(message: Message) -> str:
    name, body = event_in(message)
    block = f"block {quoted(body.get(INDEX))}"
    if name == "failure":
        return f"{aws_event_stream.name_of(message) or 'error'} {quoted(error_of(message))}"
    if message.event is not None:
        return f"{name}, with a payload that is not JSON: {fragment(message.data)}"
    match name:
        case "contentBlockStart":
            return f"{block} start {_describe_start(fields.mapping(body.get('start')))}".strip()
        case "contentBlockDelta":
            return f"{block} {_describe_delta(fields.mapping(body.get('delta')))}"
        case "contentBlockStop":
            return f"{block} stop"
        case "messageStop":
            return f"messageStop {fields.text(body.get('stopReason'))}".strip()
        case "metadata":
            usage = fields.mapping(body.get("usage"))
            counts = f"{quoted(usage.get('inputTokens'))} in, {quoted(usage.get('outputTokens'))} out"
            return f"metadata, usage {counts}" if usage else "metadata"
        case _:
            return name


def _describe_start(start: dict[str, Any]) -> str:
    kind, member = opened(start)
    words = [fields.text(member.get("type")) or kind, *(fields.text(member.get(key)) for key in ("toolUseId", "name"))]
    return " ".join(filter(None, words))


def _describe_delta(delta: dict[str, Any]) -> str:
    kind, member = opened(delta)
    if kind == "text":
        return f"text {quoted(delta['text'])}"
    if kind == "toolUse":
        return f"input {fragment(input_in(delta))}"
    if kind == "reasoningContent":
        return f"reasoning {quoted(member['text'])}" if "text" in member else " and ".join(member) or kind
    return kind or "delta"


class ConverseStructure(Structure):
    """A block's events belong together, and only its deltas can be dropped without it."""

    def items_in(self, value: Any) -> set[int]:
        return fields.indexes([opened(value)[1]], INDEX)

    def is_optional(self, value: Any) -> bool:
        name, _ = opened(value)
        return name == "contentBlockDelta" or name not in EVENTS

    def made_consistent(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped = self._dropped_items(before, after)
        renumbered = []
        for value in after:
            name, body = opened(value)
            renumbered.append({name: fields.renumbered(body, INDEX, dropped)} if INDEX in body else value)
        return renumbered

    def starts_new_response(self, previous: Message, message: Message) -> bool:
        return event_in(previous)[0] in ("messageStop", "metadata") and event_in(message)[0] == "messageStart"
