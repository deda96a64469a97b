"""A turn's steps as Responses events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Sign, Step, Think, input_with
from llm_conformance.protocols.openai_responses.events import CALL_KINDS, CHANNELS

_INCOMPLETE_REASONS = {"length": "max_output_tokens", "content_filter": "content_filter"}
_CALL_TYPES = {kind: item_type for item_type, kind in CALL_KINDS.items()}
_ID_PREFIXES = {
    "function": "fc",
    "custom": "ctc",
    "apply_patch": "apc",
    "shell": "sh",
    "local_shell": "lsh",
    "computer": "cu",
}
_INPUT_CHANNELS = {channel.item_type: name for name, channel in CHANNELS.items() if channel.item_type in CALL_KINDS}


@dataclass
class _Item:
    index: int
    identity: dict[str, Any]
    pieces: list[str] = field(default_factory=list)
    status: str = "in_progress"
    is_refusal: bool = False

    @property
    def type(self) -> str:
        return str(self.identity["type"])

    @property
    def text(self) -> str:
        return json_values.joined(self.pieces)

    @property
    def part(self) -> dict[str, Any]:
        if self.type == "reasoning":
            return {"type": "summary_text", "text": self.text}
        if self.is_refusal:
            return {"type": "refusal", "refusal": self.text}
        return {"type": "output_text", "text": self.text, "annotations": [], "logprobs": []}

    def snapshot(self) -> dict[str, Any]:
        """The item with the content that it has so far."""
        parts = [self.part] if self.pieces else []
        if self.type == "reasoning":
            return self.identity | {"summary": parts}
        content = {"content": parts} if self.type == "message" else self._input()
        return self.identity | {"status": self.status} | content

    def _input(self) -> dict[str, Any]:
        """A call's input under its key. An action is empty until its item is done."""
        kind = CALL_KINDS[self.type]
        value = input_with(self.text, kind)
        is_done = self.status == "completed"
        match kind:
            case "function":
                return {"arguments": self.text}
            case "custom":
                return {"input": value}
            case "apply_patch":
                return {"operation": value}
            case "shell":
                return {"action": value if is_done else dict.fromkeys(value) | {"commands": []}}
            case "local_shell":
                return {"action": value if is_done else {"type": "exec", "command": [], "env": {}}}
            case _:
                return {"pending_safety_checks": []} | ({"actions": value} if is_done else {})


class _Response:
    """The events of a response so far."""

    def __init__(self, response_id: str) -> None:
        self.frames: list[Frame] = []
        self._id = response_id
        self._items: list[_Item] = []
        self._calls: dict[str, _Item] = {}
        self._text_item: _Item | None = None  # the open message or reasoning item
        self._send_response("created", "in_progress")
        self._send_response("in_progress", "in_progress")

    def take(self, step: Step) -> None:
        match step:
            case Say(text, is_refusal=True):
                item = self._open_text_item("msg", is_refusal=True, type="message", role="assistant")
                self._add(item, "refusal.delta", text, content_index=0)
            case Say(text):
                item = self._open_text_item("msg", type="message", role="assistant")
                self._add(item, "output_text.delta", text, content_index=0, logprobs=[])
            case Think(text):
                item = self._open_text_item("rs", type="reasoning")
                self._add(item, "reasoning_summary_text.delta", text, summary_index=0)
            case Sign(signature):
                self._sign(signature)
            case Open(call_id, name, kind):
                self._close_text_item("completed")
                self._calls[call_id] = self._open_call(call_id, name, kind)
            case Arguments(call_id, text):
                self._add_input(self._calls[call_id], text)
            case Close(call_id):
                self._close_call(self._calls[call_id])
            case End("error"):
                self._send_response("failed", "failed", error={"code": "server_error", "message": step.message})
            case End(reason) if reason in _INCOMPLETE_REASONS:
                self._close_text_item("incomplete")
                for call in self._calls.values():
                    if call.status != "completed":
                        call.status = "incomplete"
                details = {"reason": _INCOMPLETE_REASONS[reason]}
                self._send_response("incomplete", "incomplete", incomplete_details=details, usage=_usage(step))
            case End():
                self._close_text_item("completed")
                self._send_response("completed", "completed", usage=_usage(step))

    def _open_call(self, call_id: str, name: str, kind: ToolKind) -> _Item:
        named = {"name": name} if kind in ("function", "custom") else {}
        call = self._open(_ID_PREFIXES[kind], type=_CALL_TYPES[kind], call_id=call_id, **named)
        if kind == "shell":
            self._send_about_command(call, "added", command="")
        return call

    def _add_input(self, call: _Item, text: str) -> None:
        """The other built-in tools have no deltas."""
        call.pieces.append(text)
        if call.type in _INPUT_CHANNELS:
            self._send_about(call, f"{_INPUT_CHANNELS[call.type]}.delta", delta=text)
        elif call.type == "shell_call":
            self._send_about_command(call, "delta", delta=text)

    def _close_call(self, call: _Item) -> None:
        if call.type == "function_call":
            if not call.text:  # OpenAI spells out that there are no arguments
                self._add_input(call, "{}")
            self._send_about(call, "function_call_arguments.done", name=call.identity["name"], arguments=call.text)
        elif call.type in _INPUT_CHANNELS:
            channel = _INPUT_CHANNELS[call.type]
            self._send_about(call, f"{channel}.done", **{CHANNELS[channel].whole_key: call.text})
        elif call.type == "shell_call":
            self._send_about_command(call, "done", command=call.text)
        self._close(call, "completed")

    def _send_about_command(self, call: _Item, stage: str, **keys: str) -> None:
        self._send(f"shell_call_command.{stage}", output_index=call.index, command_index=0, **keys)

    def _sign(self, signature: str) -> None:
        """Ends the open reasoning item with this encrypted content, or sends one that has no summary."""
        if self._text_item and self._text_item.type == "reasoning":
            self._text_item.identity["encrypted_content"] = signature
            self._close_text_item("completed")
        else:
            self._close_text_item("completed")
            item = self._open("rs", type="reasoning")
            item.identity["encrypted_content"] = signature
            self._close(item, "completed")

    def _open_text_item(self, prefix: str, *, is_refusal: bool = False, **identity: str) -> _Item:
        """The message or reasoning item that is open, or a new one if that is of the other type."""
        if self._text_item and (self._text_item.type, self._text_item.is_refusal) == (identity["type"], is_refusal):
            return self._text_item
        self._close_text_item("completed")
        item = self._text_item = self._open(prefix, **identity)
        item.is_refusal = is_refusal
        if item.type == "message":
            self._send_about(item, "content_part.added", content_index=0, part=item.part)
        else:
            self._send_about(item, "reasoning_summary_part.added", summary_index=0, part=item.part)
        return item

    def _close_text_item(self, status: str) -> None:
        item, self._text_item = self._text_item, None
        if item is None:
            return
        if item.is_refusal:
            self._send_about(item, "refusal.done", content_index=0, refusal=item.text)
            self._send_about(item, "content_part.done", content_index=0, part=item.part)
        elif item.type == "message":
            self._send_about(item, "output_text.done", content_index=0, text=item.text, logprobs=[])
            self._send_about(item, "content_part.done", content_index=0, part=item.part)
        else:
            self._send_about(item, "reasoning_summary_text.done", summary_index=0, text=item.text)
            self._send_about(item, "reasoning_summary_part.done", summary_index=0, part=item.part)
        self._close(item, status)

    def _open(self, prefix: str, **identity: str) -> _Item:
        item = _Item(len(self._items), {"id": f"{prefix}_{self._id}_{len(self._items)}", **identity})
        self._items.append(item)
        self._send("output_item.added", output_index=item.index, item=item.snapshot())
        return item

    def _add(self, item: _Item, name: str, delta: str, **keys: Any) -> None:
        item.pieces.append(delta)
        self._send_about(item, name, **keys, delta=delta)

    def _close(self, item: _Item, status: str) -> None:
        item.status = status
        self._send("output_item.done", output_index=item.index, item=item.snapshot())

    def _send_response(self, name: str, status: str, **keys: Any) -> None:
        response = {
            "id": f"resp_{self._id}",
            "object": "response",
            "created_at": 1767000000,
            "model": "m",
            "status": status,
            "error": None,
            "incomplete_details": None,
            "output": [item.snapshot() for item in self._items],
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": None,
        }
        self._send(name, response=response | keys)

    def _send_about(self, item: _Item, name: str, /, **keys: Any) -> None:
        self._send(name, item_id=item.identity["id"], output_index=item.index, **keys)

    def _send(self, name: str, /, **keys: Any) -> None:
        event = f"response.{name}"
        self.frames.append(Frame(event=event, data={"type": event, "sequence_number": len(self.frames), **keys}))


def write(steps: Sequence[Step], response_id: str) -> Wire:
    response = _Response(response_id)
    for step in steps:
        response.take(step)
    return Wire(frames=response.frames)


def _usage(end: End) -> dict[str, Any]:
    return {
        "input_tokens": end.input_tokens,
        "input_tokens_details": {"cached_tokens": end.cached_tokens, "cache_write_tokens": end.cache_write_tokens},
        "output_tokens": end.output_tokens,
        "output_tokens_details": {"reasoning_tokens": end.reasoning_tokens},
        "total_tokens": end.input_tokens + end.output_tokens,
    }
