"""A turn's steps as Ollama's chunks."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Step, Think

ENVELOPE = {"model": "m", "created_at": "2026-01-01T00:00:00.123456Z"}

_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


def as_go_writes_it(value: Any) -> str:
    """Ollama is written in Go, whose JSON escapes these characters. A client is never sent them as they are."""
    return json_values.compact(value).translate(_GO_ESCAPES)


def write(steps: Sequence[Step], response_id: str) -> Wire:
    """Ollama sends a call whole, so it is written at its `Close`, and one without a `Close` is left out."""
    frames = []
    names: dict[str, str] = {}
    arguments: dict[str, list[str]] = {}
    calls_sent = 0
    for step in steps:
        match step:
            case Say(text):
                frames.append(_delta(content=text))
            case Think(text):
                frames.append(_delta(thinking=text))
            case Open(call_id, name):
                names[call_id], arguments[call_id] = name, []
            case Arguments(call_id, text):
                arguments[call_id].append(text)
            case Close(call_id):
                call_input = json_values.parse(json_values.joined(arguments[call_id]) or "{}")
                frames.append(_delta(tool_calls=[tool_call(call_id, calls_sent, names[call_id], call_input)]))
                calls_sent += 1
            case End("error"):
                frames.append(Frame(data=as_go_writes_it({"error": step.message})))
            case End():
                frames.append(Frame(data=last_chunk(assistant_message(), step)))
    return Wire(envelope=ENVELOPE, frames=frames)


def assistant_message(content: str = "", **others: Any) -> dict[str, Any]:
    """`content` is there even if it is empty, and no other member is."""
    return {"role": "assistant", "content": content} | {key: value for key, value in others.items() if value}


def tool_call(call_id: str, index: int, name: str, arguments: Any) -> dict[str, Any]:
    return {"id": call_id, "function": {"index": index, "name": name, "arguments": arguments}}


def last_chunk(message: dict[str, Any], end: End) -> dict[str, Any]:
    """It has both counts even if they are 0, so that a client's trouble with a missing one shows only in its case."""
    chunk = {
        "message": message,
        "done": True,
        "done_reason": "length" if end.reason == "length" else "stop",
        "total_duration": 900_000_000,
        "load_duration": 100_000_000,
        "prompt_eval_count": end.input_tokens,
        "prompt_eval_duration": 200_000_000,
        "eval_count": end.output_tokens,
        "eval_duration": 500_000_000,
    }
    return chunk | {"prompt_eval_cached_count": end.cached_tokens} if end.cached_tokens else chunk


def _delta(**members: Any) -> Frame:
    return Frame(data={"message": assistant_message(**members), "done": False})
