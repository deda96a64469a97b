"""The strict grammar of Messages.

    message_start (content_block_start content_block_delta* content_block_stop)* message_delta+ message_stop

An error may end it at any point, and a ping may come anywhere. The SDKs find an event by its name and a block by its
position, so each event is named for its type, and indexes count up from 0. A limit may leave blocks without a stop.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from llm_conformance.framing import Message
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.events import type_of
from llm_conformance.protocols.grammar import Grammar, Name, Shape

_CUTTING_REASONS = ("max_tokens", "model_context_window_exceeded", "refusal")
_FAILING_REASONS = ("schema_enforcement_failed", "server_timeout")
_WHOLE_REASONS = ("end_turn", "tool_use", "stop_sequence", "pause_turn", "compaction")
_STOP_REASONS = _WHOLE_REASONS + _CUTTING_REASONS + _FAILING_REASONS

_MESSAGE: dict[str, Shape] = {
    "id": str,
    "type": ("message",),
    "role": ("assistant",),
    "model": str,
    "content": [{"type": Name}],
    "usage": {"input_tokens": int, "output_tokens": int},
}
_EVENTS: dict[str, Shape] = {
    "message_start": {"message": _MESSAGE | {"stop_reason?": _STOP_REASONS}},
    "content_block_start": {"index": int, "content_block": {"type": Name}},
    "content_block_delta": {"index": int, "delta": {"type": Name}},
    "content_block_stop": {"index": int},
    "message_delta": {"delta": {"stop_reason?": _STOP_REASONS}, "usage": {"input_tokens?": int, "output_tokens": int}},
    "message_stop": {},
    "error": {"error": {"message": str}},
}
_BLOCKS: dict[str, Shape] = {
    "text": {"text": str},
    "thinking": {"thinking": str, "signature?": str},
    "redacted_thinking": {"data": str},
    "tool_use": {"id": Name, "name": Name, "input": dict},
    "server_tool_use": {"id": Name, "name": Name},
}
# Each type of delta, with its shape and the types of block that it can extend.
_DELTAS: dict[str, tuple[Shape, tuple[str, ...]]] = {
    "text_delta": ({"text": str}, ("text",)),
    "citations_delta": ({"citation": dict}, ("text",)),
    "thinking_delta": ({"thinking": str}, ("thinking",)),
    "signature_delta": ({"signature": str}, ("thinking",)),
    "input_json_delta": ({"partial_json": str}, ("tool_use", "server_tool_use")),
}


@dataclass
class _Block:
    type: str
    is_open: bool = True


class MessagesGrammar(Grammar):
    reply: ClassVar[Shape] = _MESSAGE | {"stop_reason": _STOP_REASONS}

    def __init__(self) -> None:
        super().__init__()
        self._started = False
        self._blocks: dict[int, _Block] = {}
        self._newest: _Block | None = None
        self._stop_reason: Any = None
        self._last_event: str | None = None

    def _feed(self, message: Message) -> None:
        event = type_of(message)
        if event == "ping" or not self._is_object(message):
            return
        body = message.value
        if message.event != event:
            self._report("wrong-event-name", got=message.event, wanted=event)
        if event != "error":
            self._check(body, {"type": Name})
        if event not in _EVENTS:
            return
        if self._last_event:
            self._report("after-last-event", self._last_event)
            return
        self._check(body, _EVENTS[event], event)
        if not self._started and event not in ("message_start", "error"):
            self._report("before-start", "message_start", event)

        if event == "message_start":
            self._start_message(fields.mapping(body.get("message")))
        elif event == "message_delta":
            self._take_stop_reason(fields.mapping(body.get("delta")).get("stop_reason"))
        elif event in ("message_stop", "error"):
            self._last_event = event
            if event == "message_stop" and not self._stop_reason:
                self._report("no-ending", event, wanted="stop_reason")
        else:
            self._take_block_event(event, body)
        self._started = True

    def _missing_last_event(self) -> str | None:
        return "message_stop" if self._stop_reason and not self._last_event else None

    def _start_message(self, message: dict[str, Any]) -> None:
        if self._started:
            self._report("sent-again", "message_start")
        for index, block in enumerate(fields.mappings(message.get("content"))):
            self._start_block(index, block)
            self._blocks[index].is_open = False
        self._stop_reason = self._stop_reason or message.get("stop_reason")

    def _take_block_event(self, event: str, body: dict[str, Any]) -> None:
        if self._stop_reason:
            self._report("after-ending", event, wanted="stop_reason")
        index = fields.integer(body.get("index"))
        if index is None:
            return
        if event == "content_block_start":
            self._start_block(index, fields.mapping(body.get("content_block")))
            return
        block = self._blocks.get(index)
        if block is None:
            self._report("never-opened", event, f"block {index}")
            return
        if not block.is_open:
            self._report("already-closed", event, f"block {index}")
        elif block is not self._newest:
            self._report("overlap", event, f"block {index}")
        if event == "content_block_stop":
            block.is_open = False
        else:
            self._extend(block, fields.mapping(body.get("delta")))

    def _start_block(self, index: int, start: dict[str, Any]) -> None:
        if index != len(self._blocks):
            self._report("wrong-index", "content_block_start.index", index, len(self._blocks))
        block = self._blocks[index] = self._newest = _Block(fields.text(start.get("type")))
        self._check(start, _BLOCKS.get(block.type, {}), block.type)
        if block.type == "tool_use":
            self._check_call_id(start.get("id"), "tool_use.id")

    def _extend(self, block: _Block, delta: dict[str, Any]) -> None:
        delta_type = fields.text(delta.get("type"))
        if delta_type not in _DELTAS:
            return
        shape, block_types = _DELTAS[delta_type]
        self._check(delta, shape, delta_type)
        if block.type in _BLOCKS and block.type not in block_types:
            self._report("wrong-kind", delta_type, block.type)

    def _take_stop_reason(self, reason: Any) -> None:
        """A later `message_delta` may bring counts. The SDK takes its reason too, even a null one."""
        if self._stop_reason:
            if reason != self._stop_reason:
                self._report("value-changed", "message_delta.delta.stop_reason", reason, self._stop_reason)
            return
        self._stop_reason = reason
        if reason in _WHOLE_REASONS:
            for index, block in self._blocks.items():
                if block.is_open:
                    self._report("left-open", "content_block_stop", f"block {index}")
