"""Where Mistral's streams differ from other Chat Completions: in how they are recognised, read and written."""

import dataclasses
import re
from collections.abc import Sequence
from typing import Any

from llm_conformance.model.transcript import Frame, Tolerated, Wire
from llm_conformance.model.turn import Arguments, End, Open, Say, Sign, Step, Think
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Reading
from llm_conformance.protocols.openai_chat.chunk import DONE
from llm_conformance.protocols.openai_chat.reader import ChatReader
from llm_conformance.protocols.openai_chat.writer import add_chunk, envelope, usage

CALL_ID = re.compile(r"[0-9A-Za-z]{9}")
_RESPONSE_ID = re.compile(r"[0-9a-f]{32}")
_MODEL = re.compile(r"(?:open-)?[a-z]{1,9}[sx]tral-[a-z0-9-]+")
_PADDING = {"p": "abcdef"}

_OMITS_MESSAGE = Tolerated(
    name="omits-message", why="Mistral's types have no place for an error message inside a stream.", error=None
)


def recognises(value: Any) -> bool:
    """Whether a chunk has something that only Mistral sends. A model's name is not enough, since many host its own."""
    body = fields.mapping(value)
    choices = [choice for choice in fields.mappings(body.get("choices")) if "delta" in choice]
    if not choices:
        return False
    has_padding = isinstance(body.get("p"), str)
    has_own_id = bool(_RESPONSE_ID.fullmatch(fields.text(body.get("id"))))
    has_own_model = bool(_MODEL.fullmatch(fields.text(body.get("model"))))
    return has_padding or (has_own_id and has_own_model) or any(map(_is_mistrals, choices))


def _is_mistrals(choice: dict[str, Any]) -> bool:
    delta = fields.mapping(choice["delta"])
    calls = fields.mappings(delta.get("tool_calls"))
    return (
        choice.get("finish_reason") == "model_length"
        or any(isinstance(part.get("thinking"), list) for part in fields.mappings(delta.get("content")))
        or any("type" not in call and CALL_ID.fullmatch(fields.text(call.get("id"))) for call in calls)
    )


class MistralReader(ChatReader):
    """The Chat reader, with the one reading that only Mistral's clients are allowed."""

    def reading(self) -> Reading:
        reading = super().reading()
        if reading.expect.error is None:
            return reading
        return dataclasses.replace(reading, tolerate=[*reading.tolerate, _OMITS_MESSAGE])


def write(steps: Sequence[Step], response_id: str) -> Wire:
    """Every chunk has a choice, every tool delta has a name, and the usage comes with the last finish reason."""
    frames: list[Frame] = []
    indexes: dict[str, int] = {}
    last_end = max((position for position, step in enumerate(steps) if isinstance(step, End)), default=None)
    for position, step in enumerate(steps):
        match step:
            case Say(text):
                add_chunk(frames, {"content": text})
            case Think(text):
                add_chunk(frames, {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": text}]}]})
            case Sign(signature):
                add_chunk(frames, {"content": [{"type": "thinking", "thinking": [], "signature": signature}]})
            case Open(call_id, name):
                indexes[call_id] = len(indexes)
                call = {"id": call_id, "function": {"name": name, "arguments": ""}, "index": indexes[call_id]}
                add_chunk(frames, {"tool_calls": [call]})
            case Arguments(call_id, text):
                call = {"function": {"name": "", "arguments": text}, "index": indexes[call_id]}
                add_chunk(frames, {"tool_calls": [call]})
            case End("error"):
                # Mistral's types have the reason but no place for a message, so it goes where gateways put it.
                add_chunk(frames, {"content": ""}, "error", error={"message": step.message})
            case End(reason):
                counts = {"usage": usage(step)} if position == last_end else {}
                add_chunk(frames, {"content": ""}, reason, **counts)
    if last_end is not None:
        frames.append(Frame(data=DONE))
    return Wire(envelope=envelope(response_id) | _PADDING, frames=frames)
