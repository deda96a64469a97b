"""What one chunk carries, under all the names that servers use for it."""

from dataclasses import dataclass
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields, sse

DONE = "[DONE]"


@dataclass(frozen=True)
class CallDelta:
    index: int | None
    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class Chunk:
    """The first choice of a chunk, with the chunk's usage and error."""

    text: str
    reasoning: str
    calls: list[CallDelta]
    finish: str
    usage: dict[str, Any]
    failed: bool
    error: str | None


def parse(message: sse.Message) -> Chunk:
    body = fields.mapping(message.value)
    choice = next((choice for choice in fields.mappings(body.get("choices")) if not choice.get("index")), {})
    delta = fields.mapping(choice.get("delta"))
    failed = bool(body.get("error")) or message.event == "error"
    return Chunk(
        text=_text(delta.get("content")) + fields.text(delta.get("refusal")),
        reasoning=_reasoning(delta),
        calls=[_call(entry) for entry in fields.mappings(delta.get("tool_calls"))],
        finish=fields.text(choice.get("finish_reason")),
        usage=fields.mapping(body.get("usage")),
        failed=failed,
        error=fields.error_message(body) if failed else None,
    )


def describe(message: sse.Message) -> str:
    chunk = parse(message)
    parts = [f"reasoning {quoted(chunk.reasoning)}"] if chunk.reasoning else []
    if chunk.text:
        parts.append(f"text {quoted(chunk.text)}")
    for call in chunk.calls:
        index = "" if call.index is None else str(call.index)
        parts.append(" ".join(filter(None, ["call", index, call.id, call.name, fragment(call.arguments)])))
    if chunk.finish:
        parts.append(f"finish {chunk.finish}")
    if chunk.usage:
        parts.append(f"usage {chunk.usage.get('prompt_tokens')} in, {chunk.usage.get('completion_tokens')} out")
    if chunk.failed:
        parts.append(f"error {quoted(chunk.error)}")
    return "; ".join(parts) or ("no content" if "choices" in fields.mapping(message.value) else "")


def _text(content: Any) -> str:
    """A string, or a list of typed parts."""
    parts = (part for part in fields.mappings(content) if part.get("type") == "text")
    return fields.text(content) or "".join(fields.text(part.get("text")) for part in parts)


def _reasoning(delta: dict[str, Any]) -> str:
    """The first spelling that has any, since some servers send the same words under two."""
    details = fields.mappings(delta.get("reasoning_details"))
    return (
        fields.text(delta.get("reasoning_content"))
        or fields.text(delta.get("reasoning"))
        or fields.text(delta.get("reasoning_text"))
        or "".join(fields.text(detail.get("text") or detail.get("summary")) for detail in details)
        or "".join(_text(part.get("thinking")) for part in fields.mappings(delta.get("content")))
    )


def _call(entry: dict[str, Any]) -> CallDelta:
    function = fields.mapping(entry.get("function"))
    arguments = function.get("arguments")
    call_id = fields.text(entry.get("id"))
    return CallDelta(
        index=fields.integer(entry.get("index")),
        id="" if call_id == "null" else call_id,  # Mistral's default for an id that was left out
        name=fields.text(function.get("name")),
        arguments=json_values.compact(arguments) if isinstance(arguments, dict) else fields.text(arguments),
    )
