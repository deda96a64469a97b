"""A Chat Completions turn as one reply."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.transcript import Wire
from llm_conformance.model.turn import Step
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_chat.chunk import DONE, describe
from llm_conformance.protocols.openai_chat.writer import envelope, usage
from llm_conformance.protocols.replies import GatheredTurn, Replies, as_message, reply_wire


class ChatReplies(Replies):
    id_prefix = "chatcmpl-"

    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        turn = GatheredTurn(steps)
        if turn.end.reason == "error":
            return reply_wire(self._error(turn.end.message), 500)
        choice = {"index": 0, "message": self._message(turn), "finish_reason": turn.end.reason}
        body = {"object": "chat.completion", "choices": [choice], "usage": usage(turn.end)}
        return reply_wire(envelope(self.id_prefix + response_id) | body)

    def recognises(self, value: Any) -> bool:
        choices = fields.mappings(fields.mapping(value).get("choices"))
        return any("message" in choice and "delta" not in choice for choice in choices)

    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        choices = []
        for choice in fields.mappings(reply.get("choices")):
            message = fields.mapping(choice.get("message"))
            calls = [call | {"index": index} for index, call in enumerate(fields.mappings(message.get("tool_calls")))]
            choices.append(choice | {"delta": message | {"tool_calls": calls}})
        return [as_message(reply | {"choices": choices}), Message(DONE)]

    def describe(self, reply: dict[str, Any]) -> str:
        return describe(self.as_stream(reply)[0])

    def _message(self, turn: GatheredTurn) -> dict[str, Any]:
        message: dict[str, Any] = {"role": "assistant", "content": None, "refusal": None}
        if turn.text or not turn.calls:
            message["refusal" if turn.is_refusal else "content"] = turn.text
        if turn.reasoning:
            message["reasoning_content"] = turn.reasoning
        if turn.calls:
            message["tool_calls"] = [
                {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
                for call in turn.calls
            ]
        return message

    def _error(self, message: str) -> dict[str, Any]:
        return {"error": {"message": message, "type": "server_error", "param": None, "code": None}}
