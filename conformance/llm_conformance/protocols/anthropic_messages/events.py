"""Messages events: telling their types, describing them in a few words, and how they belong together."""

from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Structure

_OWN_TYPES = (
    "message_start",
    "content_block_start",
    "content_block_delta",
    "content_block_stop",
    "message_delta",
    "message_stop",
)


def recognises(value: Any) -> bool:
    return fields.mapping(value).get("type") in _OWN_TYPES


def type_of(message: Message) -> str:
    """The event's type. It is sent twice, in the data and as the event's name, and gateways leave out either."""
    body = fields.mapping(message.value)
    if message.event == "error" or body.get("error"):
        return "error"
    if not isinstance(message.value, dict):
        return ""
    return fields.text(body.get("type")) or message.event or ""


def error_of(message: Message) -> str | None:
    if message.value is json_values.BROKEN:
        return message.data or None
    return fields.error_message(message.value)


def input_in(delta: dict[str, Any]) -> str:
    """A delta's piece of a call's input. A gateway may pass on an object in place of its JSON."""
    piece = delta.get("partial_json")
    return json_values.compact(piece) if isinstance(piece, dict) else fields.words(piece)


def describe(message: Message) -> str:
    body = fields.mapping(message.value)
    block = f"block {quoted(body.get('index'))}"
    match type_of(message):
        case "message_start":
            start = fields.mapping(body.get("message"))
            blocks = map(_describe_block, fields.mappings(start.get("content")))
            return "; ".join(["message_start", *blocks, *_describe_ending(start, start.get("usage"))])
        case "content_block_start":
            return f"{block} start {_describe_block(fields.mapping(body.get('content_block')))}"
        case "content_block_delta":
            return f"{block} {_describe_delta(fields.mapping(body.get('delta')))}"
        case "content_block_stop":
            return f"{block} stop"
        case "message_delta":
            return "; ".join(_describe_ending(fields.mapping(body.get("delta")), body.get("usage"))) or "message_delta"
        case "error":
            return f"error {quoted(error_of(message))}"
        case other:
            return other


class MessagesStructure(Structure):
    """A block's events belong together, and only its deltas can be dropped without it."""

    def items_in(self, value: Any) -> set[int]:
        return fields.indexes([value], "index")

    def is_optional(self, value: Any) -> bool:
        return fields.mapping(value).get("type") in (None, "ping", "content_block_delta")

    def made_consistent(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped = self._dropped_items(before, after)
        return [fields.renumbered(value, "index", dropped) for value in after]

    def event_name(self, value: Any) -> str | None:
        return fields.text(fields.mapping(value).get("type")) or None

    def is_last(self, message: Message) -> bool:
        return type_of(message) == "message_stop"

    def starts_new_response(self, previous: Message, message: Message) -> bool:
        return (type_of(previous), type_of(message)) == ("message_stop", "message_start")


def _describe_block(block: dict[str, Any]) -> str:
    names = [fields.text(block.get(key)) for key in ("type", "id", "name")]
    content = [quoted(block[key]) for key in ("text", "thinking", "input") if block.get(key)]
    return " ".join(filter(None, names + content))


def _describe_delta(delta: dict[str, Any]) -> str:
    match fields.text(delta.get("type")):
        case "text_delta":
            return f"text {quoted(delta.get('text'))}"
        case "thinking_delta":
            return f"thinking {quoted(delta.get('thinking'))}"
        case "input_json_delta":
            return f"input {fragment(input_in(delta))}"
        case other:
            return other


def _describe_ending(holder: dict[str, Any], usage: Any) -> list[str]:
    stop_reason = fields.text(holder.get("stop_reason"))
    parts = [f"stop_reason {stop_reason}"] if stop_reason else []
    counts = []
    for key, label in (("input_tokens", "in"), ("output_tokens", "out")):
        count = fields.integer(fields.mapping(usage).get(key))
        if count is not None:
            counts.append(f"{count} {label}")
    if counts:
        parts.append(f"usage {', '.join(counts)}")
    return parts
