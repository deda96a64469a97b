"""A turn's steps as Chat Completions chunks."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, End, Open, Say, Sign, Step, Think
from llm_conformance.protocols.openai_chat.chunk import DONE


def write(steps: Sequence[Step], response_id: str) -> Wire:
    frames: list[Frame] = []
    indexes: dict[str, int] = {}
    custom_ids: set[str] = set()
    signed: dict[str, Any] = {}  # for the next call, where Gemini's compatible API puts it
    end = None
    for step in steps:
        match step:
            case Say(text, is_refusal):
                add_chunk(frames, {"refusal" if is_refusal else "content": text})
            case Think(text):
                add_chunk(frames, {"reasoning_content": text})
            case Sign(signature):
                signed = {"extra_content": {"google": {"thought_signature": signature}}}
            case Open(call_id, name, kind):
                indexes[call_id] = len(indexes)
                identity = {"index": indexes[call_id], "id": call_id, "type": kind} | signed
                signed = {}
                if kind == "custom":
                    custom_ids.add(call_id)
                    add_chunk(frames, {"tool_calls": [identity | {"custom": {"name": name, "input": ""}}]})
                else:
                    add_chunk(frames, {"tool_calls": [identity | {"function": {"name": name, "arguments": ""}}]})
            case Arguments(call_id, text) if call_id in custom_ids:
                add_chunk(frames, {"tool_calls": [{"index": indexes[call_id], "custom": {"input": text}}]})
            case Arguments(call_id, text):
                add_chunk(frames, {"tool_calls": [{"index": indexes[call_id], "function": {"arguments": text}}]})
            case End("error"):
                end = None
                error = {"message": step.message, "type": "server_error", "param": None, "code": None}
                frames.append(Frame(data=json_values.compact({"error": error})))
            case End(reason):
                end = step
                add_chunk(frames, {}, reason)
    if end:
        frames += [Frame(data={"choices": [], "usage": usage(end)}), Frame(data=DONE)]
    return Wire(envelope=envelope(f"chatcmpl-{response_id}"), frames=frames)


def add_chunk(frames: list[Frame], delta: dict[str, Any], finish: str | None = None, **extra_keys: Any) -> None:
    """Appends a chunk. The first has the role beside its content, so that a client which loses it is caught."""
    role = {} if frames else {"role": "assistant"}
    frames.append(Frame(data={"choices": [{"index": 0, "delta": role | delta, "finish_reason": finish}], **extra_keys}))


def envelope(response_id: str) -> dict[str, Any]:
    return {"id": response_id, "object": "chat.completion.chunk", "created": 1767000000, "model": "m"}


def usage(end: End) -> dict[str, Any]:
    counts: dict[str, Any] = {
        "prompt_tokens": end.input_tokens,
        "completion_tokens": end.output_tokens,
        "total_tokens": end.input_tokens + end.output_tokens,
    }
    if end.cached_tokens or end.cache_write_tokens:
        written = {"cache_write_tokens": end.cache_write_tokens} if end.cache_write_tokens else {}
        counts["prompt_tokens_details"] = {"cached_tokens": end.cached_tokens, **written}
    if end.reasoning_tokens:
        counts["completion_tokens_details"] = {"reasoning_tokens": end.reasoning_tokens}
    return counts
