"""Gemini's chunks: what one carries, and how to describe it in a few words."""

from dataclasses import dataclass
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.display import quoted
from llm_conformance.protocols import fields

MEDIA_PARTS = ("inlineData", "fileData", "audioTranscription")
_SERVER_TOOL_PARTS = ("executableCode", "codeExecutionResult", "toolCall", "toolResponse")


@dataclass(frozen=True)
class CallPart:
    """A whole call or, where arguments are streamed, some of one."""

    id: str
    name: str
    args: Any
    pieces: list[dict[str, Any]]
    """Its `partialArgs`."""
    continues: bool


@dataclass(frozen=True)
class Chunk:
    """The candidate with index 0, with the chunk's usage, block reason and error."""

    text: str
    reasoning: str
    calls: list[CallPart]
    other_parts: list[str]
    other_candidates: list[int]
    finish: str
    blocked: str
    usage: dict[str, Any]
    failed: bool
    error: str | None


def recognises(value: Any) -> bool:
    return any(key in fields.mapping(value) for key in ("candidates", "promptFeedback", "usageMetadata"))


def parse(message: Message) -> Chunk:
    body = fields.mapping(message.value)
    candidates = fields.mappings(body.get("candidates"))
    candidate = next((candidate for candidate in candidates if not candidate.get("index")), {})
    parts = fields.mappings(fields.mapping(candidate.get("content")).get("parts"))
    failed = bool(body.get("error"))

    text, reasoning = [], []
    calls, other_parts = [], []
    for part in parts:
        if part.get("thought"):
            reasoning.append(fields.words(part.get("text")))
        else:
            text.append(fields.words(part.get("text")))
        if isinstance(part.get("functionCall"), dict):
            calls.append(_call(part["functionCall"]))
        other_parts += [kind for kind in _SERVER_TOOL_PARTS + MEDIA_PARTS if part.get(kind)]
    return Chunk(
        text="".join(text),
        reasoning="".join(reasoning),
        calls=calls,
        other_parts=other_parts,
        other_candidates=[other["index"] for other in candidates if fields.integer(other.get("index"))],
        finish=_reason(candidate.get("finishReason")),
        blocked=_reason(fields.mapping(body.get("promptFeedback")).get("blockReason")),
        usage=fields.mapping(body.get("usageMetadata")),
        failed=failed,
        error=fields.error_message(body) if failed else None,
    )


def describe(message: Message) -> str:
    chunk = parse(message)
    words = [f"thought {quoted(chunk.reasoning)}"] if chunk.reasoning else []
    if chunk.text:
        words.append(f"text {quoted(chunk.text)}")
    words += [*map(_describe_call, chunk.calls), *chunk.other_parts]
    if chunk.finish:
        words.append(f"finish {chunk.finish}")
    words += [f"candidate {index}" for index in chunk.other_candidates]
    if chunk.blocked:
        words.append(f"prompt blocked {chunk.blocked}")
    labels = {"promptTokenCount": "in", "candidatesTokenCount": "out"}
    counts = [f"{chunk.usage[key]} {label}" for key, label in labels.items() if key in chunk.usage]
    if counts:
        words.append(f"usage {', '.join(counts)}")
    if chunk.failed:
        words.append(f"error {quoted(chunk.error)}")
    return "; ".join(words) or ("no content" if "candidates" in fields.mapping(message.value) else "")


def _reason(value: Any) -> str:
    """A finish or block reason. An `_UNSPECIFIED` one is the zero of a protobuf enum, and means that none is set."""
    return "" if fields.text(value).endswith("_UNSPECIFIED") else fields.text(value)


def _call(call: dict[str, Any]) -> CallPart:
    return CallPart(
        id=fields.text(call.get("id")),
        name=fields.text(call.get("name")),
        args=call.get("args"),
        pieces=fields.mappings(call.get("partialArgs")),
        continues=bool(call.get("willContinue")),
    )


def _describe_call(call: CallPart) -> str:
    words = ["call", call.id, call.name, "" if call.args is None else quoted(call.args)]
    for piece in call.pieces:
        words.append(fields.text(piece.get("jsonPath")))
        words += [quoted(value) for key, value in piece.items() if key.endswith("Value")]
    if call.continues or not call.name:
        words.append("(continues)" if call.continues else "(ends)")
    return " ".join(filter(None, words))
