"""What one chunk carries, under all the names that servers use for it."""

from dataclasses import dataclass
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields

DONE = "[DONE]"

_PARTS_READ = ("text", "thinking", "reasoning")


@dataclass(frozen=True)
class CallDelta:
    index: int | None
    id: str
    name: str
    arguments: str
    """A piece of a function's JSON text, or of a custom tool's free text."""
    is_custom: bool


@dataclass(frozen=True)
class Chunk:
    """The first choice of a chunk, with the chunk's usage and error."""

    text: str
    reasoning: str
    calls: list[CallDelta]
    other_content: list[str]
    """The types of any content that is neither text nor reasoning, such as audio."""
    finish: str
    usage: dict[str, Any]
    failed: bool
    error: str | None


def parse(message: Message) -> Chunk:
    body = fields.mapping(message.value)
    # One chunk can hold several entries for the first choice.
    choices = [choice for choice in fields.mappings(body.get("choices")) if not choice.get("index")]
    deltas = [fields.mapping(choice.get("delta")) for choice in choices]
    errors = [holder for holder in (body, *choices) if holder.get("error")]
    if "error" in (message.event, body.get("object")):
        errors.append(body)
    return Chunk(
        text="".join(_text(delta.get("content")) + fields.text(delta.get("refusal")) for delta in deltas),
        reasoning="".join(map(_reasoning, deltas)),
        calls=[call for delta in deltas for call in _calls(delta)],
        other_content=[kind for delta in deltas for kind in _other_content(delta)],
        finish=next(filter(None, (fields.text(choice.get("finish_reason")) for choice in choices)), ""),
        usage=fields.mapping(body.get("usage")),
        failed=bool(errors),
        error=fields.error_message(errors[0]) if errors else None,
    )


def describe(message: Message) -> str:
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
        counts = (quoted(chunk.usage.get(key)) for key in ("prompt_tokens", "completion_tokens"))
        parts.append("usage {} in, {} out".format(*counts))
    if chunk.failed:
        parts.append(f"error {quoted(chunk.error)}")
    choices = fields.mappings(fields.mapping(message.value).get("choices"))
    if any(choice.get("index") for choice in choices):
        parts.append("another choice")
    return "; ".join(parts) or ("no content" if choices else "")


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
        or "".join(_thought(part) for part in fields.mappings(delta.get("content")))
    )


def _thought(part: dict[str, Any]) -> str:
    """Mistral's `thinking` part, or Databricks' `reasoning` part with its summary."""
    summary = fields.mappings(part.get("summary"))
    return _text(part.get("thinking")) + "".join(fields.text(item.get("text")) for item in summary)


def _other_content(delta: dict[str, Any]) -> list[str]:
    kinds = [key for key in ("audio", "images") if delta.get(key)]
    for part in fields.mappings(delta.get("content")):
        if part.get("type") not in _PARTS_READ:
            kinds.append(fields.text(part.get("type")))
    return kinds


def _calls(delta: dict[str, Any]) -> list[CallDelta]:
    """The entries of `tool_calls`, or else the deprecated `function_call`. A blank one is padding, not a call."""
    entries = fields.mappings(delta.get("tool_calls")) or [{"function": delta.get("function_call")}]
    return [call for call in map(_call, entries) if call.id or call.name or call.arguments]


def _call(entry: dict[str, Any]) -> CallDelta:
    function = fields.mapping(entry.get("function"))
    custom = fields.mapping(entry.get("custom"))
    arguments = custom.get("input") or function.get("arguments")
    call_id = fields.text(entry.get("id"))
    return CallDelta(
        index=fields.integer(entry.get("index")),
        id="" if call_id == "null" else call_id,  # what Mistral's types put for an id that was left out
        name=fields.text(custom.get("name") or function.get("name")),
        arguments=json_values.compact(arguments) if isinstance(arguments, dict) else fields.text(arguments),
        is_custom=bool(custom.get("name") or custom.get("input")),
    )
