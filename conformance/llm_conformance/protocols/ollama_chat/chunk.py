"""Ollama's chunks, one on each line: what one carries, how to describe it, and which one ends a response."""

from dataclasses import dataclass
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.display import quoted
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Structure

_COUNT_LABELS = {"prompt_eval_count": "in", "eval_count": "out", "prompt_eval_cached_count": "cached"}


@dataclass(frozen=True)
class Call:
    """A whole call. Ollama never sends part of one."""

    id: str
    index: int | None
    name: str
    arguments: Any


@dataclass(frozen=True)
class Chunk:
    text: str
    reasoning: str
    calls: list[Call]
    has_images: bool
    done: bool
    done_reason: str
    counts: dict[str, Any]
    """The token counts that it has, by their keys."""
    failed: bool
    error: str | None


def recognises(value: Any) -> bool:
    body = fields.mapping(value)
    return isinstance(body.get("message"), dict) and ("done" in body or "done_reason" in body)


def parse(value: Any) -> Chunk:
    body = fields.mapping(value)
    message = fields.mapping(body.get("message"))
    failed = bool(body.get("error"))
    return Chunk(
        text=fields.words(message.get("content")),
        reasoning=fields.words(message.get("thinking")),
        calls=[parse_call(call) for call in fields.mappings(message.get("tool_calls"))],
        has_images=bool(message.get("images")),
        done=body.get("done") is True,
        done_reason=fields.text(body.get("done_reason")),
        counts={key: body[key] for key in _COUNT_LABELS if body.get(key) is not None},
        failed=failed,
        error=fields.error_message(body) if failed else None,
    )


def parse_call(call: dict[str, Any]) -> Call:
    function = fields.mapping(call.get("function"))
    return Call(
        id=fields.text(call.get("id")),
        index=fields.integer(function.get("index")),
        name=fields.text(function.get("name")),
        arguments=function.get("arguments"),
    )


def describe(message: Message) -> str:
    chunk = parse(message.value)
    words = []
    if chunk.reasoning:
        words.append(f"thinking {quoted(chunk.reasoning)}")
    if chunk.text:
        words.append(f"text {quoted(chunk.text)}")
    for call in chunk.calls:
        label = "call" if call.index is None else f"call {call.index}"
        words.append(" ".join(filter(None, [label, call.id, call.name, quoted(call.arguments)])))
    if chunk.has_images:
        words.append("images")
    if chunk.done:
        words.append(f"done {chunk.done_reason or 'with no reason'}")
    elif chunk.done_reason:
        words.append(f"reason {chunk.done_reason}, not done")
    if chunk.counts:
        counts = [f"{count} {_COUNT_LABELS[key]}" for key, count in chunk.counts.items()]
        words.append(f"usage {', '.join(counts)}")
    if chunk.failed:
        words.append(f"error {quoted(chunk.error)}")
    return "; ".join(words) or ("no content" if recognises(message.value) else "")


class OllamaStructure(Structure):
    """Each chunk stands alone, and the one that says `done` is the last."""

    def is_last(self, message: Message) -> bool:
        return parse(message.value).done

    def starts_new_response(self, previous: Message, message: Message) -> bool:
        """A second `done` chunk belongs to the same response, since some imitations repeat it."""
        before = parse(previous.value)
        return (before.done or before.failed) and recognises(message.value) and not self.is_last(message)
