"""A Messages turn as one reply."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.transcript import Wire
from llm_conformance.model.turn import Step
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.events import describe
from llm_conformance.protocols.anthropic_messages.writer import STOP_REASONS, usage_of
from llm_conformance.protocols.replies import GatheredTurn, Replies, as_message, reply_wire


class MessagesReplies(Replies):
    cut_calls_look_whole = True

    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        """A call that was cut short is still a block, with an empty input. Only the stop reason gives it away."""
        turn = GatheredTurn(steps)
        if turn.end.reason == "error":
            return reply_wire({"type": "error", "error": {"type": "api_error", "message": turn.end.message}}, 500)
        content: list[dict[str, Any]] = []
        if turn.reasoning:
            content.append({"type": "thinking", "thinking": turn.reasoning, "signature": "c2lnbmVk"})
        if turn.text:
            content.append({"type": "text", "text": turn.text})
        content += [{"type": "tool_use", "id": call.id, "name": call.name, "input": call.input} for call in turn.calls]
        identity = {"id": f"msg_{response_id}", "type": "message", "role": "assistant", "model": "m"}
        ending = {"stop_reason": STOP_REASONS[turn.end.reason], "stop_sequence": None}
        return reply_wire({**identity, "content": content, **ending, "usage": usage_of(turn.end)})

    def recognises(self, value: Any) -> bool:
        body = fields.mapping(value)
        return body.get("type") == "message" and "stop_reason" in body

    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        if reply.get("error"):
            return [as_message(reply)]
        return [as_message({"type": "message_start", "message": reply}), as_message({"type": "message_stop"})]

    def describe(self, reply: dict[str, Any]) -> str:
        return describe(self.as_stream(reply)[0]).removeprefix("message_start; ")
