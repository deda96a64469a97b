"""A turn's steps as Mistral's chunks: each has a choice, each tool delta a name, and the usage rides on the finish."""

from collections.abc import Sequence

from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, End, Open, Say, Step, Think
from llm_conformance.protocols.openai_chat.chunk import DONE
from llm_conformance.protocols.openai_chat.writer import add_chunk, envelope, usage

_PADDING = {"p": "abcdef"}


def write(steps: Sequence[Step], response_id: str) -> Wire:
    frames: list[Frame] = []
    indexes: dict[str, int] = {}
    last_end = max((position for position, step in enumerate(steps) if isinstance(step, End)), default=None)
    for position, step in enumerate(steps):
        match step:
            case Say(text):
                add_chunk(frames, {"content": text})
            case Think(text):
                add_chunk(frames, {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": text}]}]})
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
