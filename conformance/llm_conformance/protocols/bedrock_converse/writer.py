"""A turn's steps as Converse events."""

import base64
from collections.abc import Sequence
from typing import Any

from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Sign, Step, Think
from llm_conformance.protocols.bedrock_converse.events import INDEX

STOP_REASONS = {
    "stop": "end_turn",
    "tool_calls": "tool_use",
    "length": "max_tokens",
    "content_filter": "content_filtered",
}
SIGNATURE = "c2lnbmVk"


def write(steps: Sequence[Step], response_id: str) -> Wire:
    """Converse gives a response no id."""
    message = _Message()
    for step in steps:
        message.take(step)
    return Wire(frames=message.frames)


def metadata_of(end: End) -> dict[str, Any]:
    fresh = end.input_tokens - end.cached_tokens - end.cache_write_tokens
    total = end.input_tokens + end.output_tokens
    usage = {"inputTokens": fresh, "outputTokens": end.output_tokens, "totalTokens": total}
    if end.cached_tokens or end.cache_write_tokens:
        usage |= {"cacheReadInputTokens": end.cached_tokens, "cacheWriteInputTokens": end.cache_write_tokens}
    return {"metrics": {"latencyMs": 40}, "usage": usage}


class _Message:
    """The events of a message so far."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._index = -1
        self._calls: dict[str, int] = {}
        self._open_kind: str | None = None  # that of the last block, while it is open text or reasoning
        self._send("messageStart", {"role": "assistant"})

    def take(self, step: Step) -> None:
        match step:
            case Say(text):
                self._ensure_open("text")
                self._delta(self._index, text=text)
            case Think(text):
                self._ensure_open("reasoning")
                self._delta(self._index, reasoningContent={"text": text})
            case Sign(signature) if self._open_kind == "reasoning":
                self._close_open_block(signature)
            case Sign(signature):
                self._ensure_open("redacted")
                blob = base64.b64encode(signature.encode()).decode()
                self._delta(self._index, reasoningContent={"redactedContent": blob})
                self._close_open_block()
            case Open(call_id, name):
                self._close_open_block()
                self._index += 1
                self._calls[call_id] = self._index
                start = {"toolUse": {"name": name, "toolUseId": call_id}}
                self._send("contentBlockStart", {INDEX: self._index, "start": start})
                self._delta(self._index, toolUse={"input": ""})
            case Arguments(call_id, text):
                self._delta(self._calls[call_id], toolUse={"input": text})
            case Close(call_id):
                self._send("contentBlockStop", {INDEX: self._calls[call_id]})
            case End("error"):
                self._send("internalServerException", {"message": step.message})
            case End(reason):
                self._close_open_block()
                self._send("messageStop", {"stopReason": STOP_REASONS[reason]})
                self._send("metadata", metadata_of(step))

    def _ensure_open(self, kind: str) -> None:
        if self._open_kind != kind:
            self._close_open_block()
            self._index += 1
            self._open_kind = kind

    def _close_open_block(self, signature: str = SIGNATURE) -> None:
        if self._open_kind == "reasoning":
            self._delta(self._index, reasoningContent={"signature": signature})
        if self._open_kind:
            self._send("contentBlockStop", {INDEX: self._index})
        self._open_kind = None

    def _delta(self, index: int, **delta: Any) -> None:
        self._send("contentBlockDelta", {INDEX: index, "delta": delta})

    def _send(self, name: str, body: dict[str, Any]) -> None:
        self.frames.append(Frame(data={name: body}))
