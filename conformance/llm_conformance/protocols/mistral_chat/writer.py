"""A turn's steps as Mistral's chunks: each has a choice, each tool delta a name, and the usage rides on the finish."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, End, Open, Say, Step, Think
from llm_conformance.protocols.openai_chat.chunk import DONE
from llm_conformance.protocols.openai_chat.writer import usage

_PADDING = "abcdef"


def write(steps: Sequence[Step], response_id: str) -> Wire:
    frames = [_chunk({"role": "assistant", "content": ""})]
    indexes: dict[str, int] = {}
    last_end = max((position for position, step in enumerate(steps) if isinstance(step, End)), default=None)
    for position, step in enumerate(steps):
        match step:
            case Say(text):
                frames.append(_chunk({"content": text}))
            case Think(text):
                frames.append(_chunk({"content": [{"type": "thinking", "thinking": [{"type": "text", "text": text}]}]}))
            case Open(call_id, name):
                indexes[call_id] = len(indexes)
                call = {"id": call_id, "function": {"name": name, "arguments": ""}, "index": indexes[call_id]}
                frames.append(_chunk({"tool_calls": [call]}))
            case Arguments(call_id, text):
                call = {"function": {"name": "", "arguments": text}, "index": indexes[call_id]}
                frames.append(_chunk({"tool_calls": [call]}))
            case End("error"):
                # Mistral's types have the reason but no place for a message, so it goes where gateways put it.
                frames.append(_chunk({"content": ""}, "error", error={"message": step.message}))
            case End(reason):
                counts = {"usage": usage(step)} if position == last_end else {}
                frames.append(_chunk({"content": ""}, reason, **counts))
    if last_end is not None:
        frames.append(Frame(data=DONE))
    envelope = {"id": response_id, "object": "chat.completion.chunk", "created": 1767000000, "model": "m"}
    return Wire(envelope=envelope | {"p": _PADDING}, frames=frames)


def _chunk(delta: dict[str, Any], finish: str | None = None, **beside: Any) -> Frame:
    return Frame(data={"choices": [{"index": 0, "delta": delta, "finish_reason": finish}], **beside})
