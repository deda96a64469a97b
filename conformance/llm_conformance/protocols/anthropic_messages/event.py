"""What one event is, and how to put it in a few words."""

from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields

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
    """The type is sent twice, in the data and as the event's name, and gateways leave out either."""
    body = fields.mapping(message.value)
    if message.event == "error" or body.get("error"):
        return "error"
    return fields.text(body.get("type")) or (message.event if isinstance(message.value, dict) else None) or ""


def error_of(message: Message) -> str | None:
    if message.value is json_values.BROKEN:
        return message.data or None
    return fields.error_message(message.value)


def describe(message: Message) -> str:
    body = fields.mapping(message.value)
    block = f"block {quoted(body.get('index'))}"
    match type_of(message):
        case "message_start":
            start = fields.mapping(body.get("message"))
            blocks = map(_block, fields.mappings(start.get("content")))
            return "; ".join(["message_start", *blocks, *_ending(start, start.get("usage"))])
        case "content_block_start":
            return f"{block} start {_block(fields.mapping(body.get('content_block')))}"
        case "content_block_delta":
            return f"{block} {_delta(fields.mapping(body.get('delta')))}"
        case "content_block_stop":
            return f"{block} stop"
        case "message_delta":
            return "; ".join(_ending(fields.mapping(body.get("delta")), body.get("usage"))) or "message_delta"
        case "error":
            return f"error {quoted(error_of(message))}"
        case other:
            return other


def _block(block: dict[str, Any]) -> str:
    names = [fields.text(block.get(key)) for key in ("type", "id", "name")]
    content = [quoted(block[key]) for key in ("text", "thinking", "input") if block.get(key)]
    return " ".join(filter(None, names + content))


def _delta(delta: dict[str, Any]) -> str:
    match fields.text(delta.get("type")):
        case "text_delta":
            return f"text {quoted(delta.get('text'))}"
        case "thinking_delta":
            return f"thinking {quoted(delta.get('thinking'))}"
        case "input_json_delta":
            return f"input {fragment(fields.text(delta.get('partial_json')))}"
        case other:
            return other


def _ending(holder: dict[str, Any], usage: Any) -> list[str]:
    parts = [f"stop_reason {word}"] if (word := fields.text(holder.get("stop_reason"))) else []
    counts = {side: fields.integer(fields.mapping(usage).get(f"{side}put_tokens")) for side in ("in", "out")}
    words = ", ".join(f"{count} {side}" for side, count in counts.items() if count is not None)
    return [*parts, f"usage {words}"] if words else parts
