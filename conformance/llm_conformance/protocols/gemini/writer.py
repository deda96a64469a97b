"""A turn's steps as Gemini's chunks."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Sign, Step, Think

FINISH_REASONS = {"stop": "STOP", "tool_calls": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}


def write(steps: Sequence[Step], response_id: str) -> Wire:
    """Gemini sends a call whole, so it is written at its `Close`, and one without a `Close` is left out."""
    frames = []
    names: dict[str, str] = {}
    arguments: dict[str, list[str]] = {}
    signed: dict[str, str] = {}  # for the next call
    end = None
    for step in steps:
        match step:
            case Say(text):
                frames.append(_part({"text": text}))
            case Think(text):
                frames.append(_part({"text": text, "thought": True}))
            case Sign(signature):
                signed = {"thoughtSignature": signature}
            case Open(call_id, name):
                names[call_id], arguments[call_id] = name, []
            case Arguments(call_id, text):
                arguments[call_id].append(text)
            case Close(call_id):
                args = json_values.parse(json_values.joined(arguments[call_id]) or "{}")
                frames.append(_part({"functionCall": {"id": call_id, "name": names[call_id], "args": args}} | signed))
                signed = {}
            case End("error"):
                end = None
                error = {"code": 503, "message": step.message, "status": "UNAVAILABLE"}
                frames.append(Frame(data=json_values.compact({"error": error})))
            case End():
                end = step
                frames.append(_finish(step))
    if end and steps[-1] is not end:
        frames.append(_finish(end))  # a turn that went on after its finish reason gives it again
    return Wire(envelope={"modelVersion": "m", "responseId": response_id}, frames=frames)


def usage_of(end: End) -> dict[str, int]:
    usage = {
        "promptTokenCount": end.input_tokens,
        "candidatesTokenCount": end.output_tokens - end.reasoning_tokens,
        "totalTokenCount": end.input_tokens + end.output_tokens,
    }
    details = {"cachedContentTokenCount": end.cached_tokens, "thoughtsTokenCount": end.reasoning_tokens}
    return usage | {key: count for key, count in details.items() if count}


def _part(part: dict[str, Any]) -> Frame:
    return Frame(data={"candidates": [{"content": {"parts": [part], "role": "model"}, "index": 0}]})


def _finish(end: End) -> Frame:
    content = {} if end.reason == "content_filter" else {"content": {"parts": [{"text": ""}], "role": "model"}}
    candidate = content | {"finishReason": FINISH_REASONS[end.reason], "index": 0}
    return Frame(data={"candidates": [candidate], "usageMetadata": usage_of(end)})
