"""Chat Completions chunks: what one carries, under all the names that servers use, and how they belong together."""

import copy
from dataclasses import dataclass
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Structure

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
    is_refusal: bool
    reasoning: str
    calls: list[CallDelta]
    other_content: list[str]
    """The types of any content that is neither text nor reasoning, such as audio."""
    finish: str
    usage: dict[str, Any]
    failed: bool
    error: str | None


def recognises(value: Any) -> bool:
    return any("delta" in choice for choice in _choices(value))


def parse(message: Message) -> Chunk:
    body = fields.mapping(message.value)
    # One chunk can hold several entries for the first choice.
    choices = [choice for choice in _choices(body) if not choice.get("index")]
    errors = [holder for holder in (body, *choices) if holder.get("error")]
    if "error" in (message.event, body.get("object")):
        errors.append(body)

    text, reasoning, finish = "", "", ""
    calls, other_content = [], []
    for choice in choices:
        delta = fields.mapping(choice.get("delta"))
        text += _text(delta.get("content")) + fields.text(delta.get("refusal"))
        reasoning += _reasoning(delta)
        calls += _calls(delta)
        other_content += _other_content(delta)
        finish = finish or fields.text(choice.get("finish_reason"))
    return Chunk(
        text=text,
        is_refusal=any(fields.mapping(choice.get("delta")).get("refusal") for choice in choices),
        reasoning=reasoning,
        calls=calls,
        other_content=other_content,
        finish=finish,
        usage=fields.mapping(body.get("usage")),
        failed=bool(errors),
        error=fields.error_message(errors[0]) if errors else None,
    )


def first_choice_deltas(value: Any) -> list[dict[str, Any]]:
    return [fields.mapping(choice.get("delta")) for choice in _choices(value) if not choice.get("index")]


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
        prompt, completion = chunk.usage.get("prompt_tokens"), chunk.usage.get("completion_tokens")
        parts.append(f"usage {quoted(prompt)} in, {quoted(completion)} out")
    if chunk.failed:
        parts.append(f"error {quoted(chunk.error)}")
    choices = _choices(message.value)
    if any(choice.get("index") for choice in choices):
        parts.append("another choice")
    return "; ".join(parts) or ("no content" if choices else "")


class ChatStructure(Structure):
    """Chunks stand alone, except that the deltas of a call belong together."""

    def items_in(self, value: Any) -> set[int]:
        indexes = set()
        for delta in _deltas_with_calls(value):
            indexes |= fields.indexes(delta["tool_calls"], "index")
        return indexes

    def made_consistent(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped = self._dropped_items(before, after)
        values = [copy.deepcopy(value) if _deltas_with_calls(value) else value for value in after]
        for value in values:
            for delta in _deltas_with_calls(value):
                delta["tool_calls"] = [fields.renumbered(call, "index", dropped) for call in delta["tool_calls"]]
        return values

    def is_last(self, message: Message) -> bool:
        return message.data == DONE

    def starts_new_response(self, previous: Message, message: Message) -> bool:
        return previous.data == DONE and any(delta.get("role") for delta in _deltas(message.value))


def _choices(value: Any) -> list[dict[str, Any]]:
    return fields.mappings(fields.mapping(value).get("choices"))


def _deltas(value: Any) -> list[dict[str, Any]]:
    return [fields.mapping(choice.get("delta")) for choice in _choices(value)]


def _deltas_with_calls(value: Any) -> list[dict[str, Any]]:
    return [delta for delta in _deltas(value) if isinstance(delta.get("tool_calls"), list)]


def _text(content: Any) -> str:
    """The text of content that is a string, or a list of typed parts."""
    if not isinstance(content, list):
        return fields.words(content)
    return "".join(fields.words(part.get("text")) for part in fields.mappings(content) if part.get("type") == "text")


def _reasoning(delta: dict[str, Any]) -> str:
    """The reasoning under the first key that has any, since some servers send the same words under two."""
    details = fields.mappings(delta.get("reasoning_details"))
    return (
        fields.words(delta.get("reasoning_content"))
        or fields.words(delta.get("reasoning"))
        or fields.words(delta.get("reasoning_text"))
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
    entries = fields.mappings(delta.get("tool_calls"))
    if not entries and "function_call" in delta:
        entries = [{"function": delta["function_call"]}]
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
        arguments=json_values.compact(arguments) if isinstance(arguments, dict) else fields.words(arguments),
        is_custom=bool(custom.get("name") or custom.get("input")),
    )
