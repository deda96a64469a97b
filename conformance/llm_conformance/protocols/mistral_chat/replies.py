"""A Mistral turn as one reply. Its reasoning is a part of the content, and its calls keep their indexes."""

from typing import Any

from llm_conformance.protocols import fields
from llm_conformance.protocols.mistral_chat import dialect
from llm_conformance.protocols.openai_chat.replies import ChatReplies
from llm_conformance.protocols.replies import GatheredTurn


class MistralReplies(ChatReplies):
    id_prefix = ""

    def recognises(self, value: Any) -> bool:
        return super().recognises(value) and dialect.recognises(self.as_stream(fields.mapping(value))[0].value)

    def _message(self, turn: GatheredTurn) -> dict[str, Any]:
        content: str | list[dict[str, Any]] = turn.text
        if turn.reasoning:
            content = [{"type": "thinking", "thinking": [{"type": "text", "text": turn.reasoning}]}]
            if turn.text:
                content.append({"type": "text", "text": turn.text})
        calls = [
            {"id": call.id, "function": {"name": call.name, "arguments": call.arguments}, "index": index}
            for index, call in enumerate(turn.calls)
        ]
        return {"role": "assistant", "content": content, "tool_calls": calls or None}

    def _error(self, message: str) -> dict[str, Any]:
        return {"object": "error", "message": message, "type": "internal_server_error", "param": None, "code": None}
