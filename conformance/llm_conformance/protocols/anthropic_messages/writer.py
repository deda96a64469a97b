"""A turn's steps as Messages events."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Sign, Step, Think

STOP_REASONS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}


def write(steps: Sequence[Step], response_id: str) -> Wire:
    input_tokens = next((usage_of(step)["input_tokens"] for step in steps if isinstance(step, End)), 0)
    message = _Message(response_id, input_tokens)
    for step in steps:
        message.take(step)
    return Wire(frames=message.frames)


def usage_of(end: End) -> dict[str, Any]:
    fresh = end.input_tokens - end.cached_tokens - end.cache_write_tokens
    usage: dict[str, Any] = {"input_tokens": fresh, "output_tokens": end.output_tokens}
    if end.cached_tokens or end.cache_write_tokens:
        usage |= {"cache_read_input_tokens": end.cached_tokens, "cache_creation_input_tokens": end.cache_write_tokens}
    if end.reasoning_tokens:
        usage["output_tokens_details"] = {"thinking_tokens": end.reasoning_tokens}
    return usage


class _Message:
    """The events of a message so far."""

    def __init__(self, response_id: str, input_tokens: int) -> None:
        self.frames: list[Frame] = []
        self._index = -1
        self._calls: dict[str, int] = {}
        self._open_type: str | None = None  # the type of the last block, while it is open text or thinking
        identity = {"id": f"msg_{response_id}", "type": "message", "role": "assistant", "model": "m"}
        usage = {"input_tokens": input_tokens, "output_tokens": 0}
        empty: dict[str, Any] = {"content": [], "stop_reason": None, "stop_sequence": None, "usage": usage}
        self._send("message_start", message=identity | empty)

    def take(self, step: Step) -> None:
        match step:
            case Say(text):
                self._ensure_open({"type": "text", "text": ""})
                self._delta(self._index, type="text_delta", text=text)
            case Think(text):
                self._ensure_open({"type": "thinking", "thinking": "", "signature": ""})
                self._delta(self._index, type="thinking_delta", thinking=text)
            case Sign(signature):
                self._ensure_open({"type": "thinking", "thinking": "", "signature": ""})
                self._close_text_block(signature)
            case Open(call_id, name):
                self._start({"type": "tool_use", "id": call_id, "name": name, "input": {}})
                self._calls[call_id] = self._index
                self._delta(self._index, type="input_json_delta", partial_json="")
            case Arguments(call_id, text):
                self._delta(self._calls[call_id], type="input_json_delta", partial_json=text)
            case Close(call_id):
                self._send("content_block_stop", index=self._calls[call_id])
            case End("error"):
                self._send("error", error={"type": "api_error", "message": step.message})
            case End(reason):
                self._close_text_block()
                delta = {"stop_reason": STOP_REASONS[reason], "stop_sequence": None}
                self._send("message_delta", delta=delta, usage=usage_of(step))
                self._send("message_stop")

    def _ensure_open(self, block: dict[str, Any]) -> None:
        """Starts this text or thinking block, unless one of its type is open."""
        if self._open_type != block["type"]:
            self._start(block)
            self._open_type = block["type"]

    def _close_text_block(self, signature: str = "c2lnbmVk") -> None:
        """Stops the open text or thinking block, if there is one."""
        if self._open_type == "thinking":
            self._delta(self._index, type="signature_delta", signature=signature)
        if self._open_type:
            self._send("content_block_stop", index=self._index)
        self._open_type = None

    def _start(self, block: dict[str, Any]) -> None:
        self._close_text_block()
        self._index += 1
        self._send("content_block_start", index=self._index, content_block=block)

    def _delta(self, index: int, **delta: str) -> None:
        self._send("content_block_delta", index=index, delta=delta)

    def _send(self, event: str, **data: Any) -> None:
        self.frames.append(Frame(event=event, data={"type": event, **data}))
