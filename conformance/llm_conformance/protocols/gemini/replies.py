"""A Gemini turn as one reply, which has the shape of a stream's chunk."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.transcript import Wire
from llm_conformance.model.turn import Step
from llm_conformance.protocols.gemini import chunk
from llm_conformance.protocols.gemini.writer import FINISH_REASONS, usage_of
from llm_conformance.protocols.replies import GatheredTurn, Replies, as_message, reply_wire


class GeminiReplies(Replies):
    def path(self, stream_path: str) -> str:
        return stream_path.partition(":")[0] + ":generateContent"

    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        """A call that is not whole is left out. A filter before any output is one on the prompt."""
        turn = GatheredTurn(steps)
        if turn.end.reason == "error":
            return reply_wire({"error": {"code": 503, "message": turn.end.message, "status": "UNAVAILABLE"}}, 503)
        parts: list[dict[str, Any]] = [{"text": turn.reasoning, "thought": True}] if turn.reasoning else []
        if turn.text:
            parts.append({"text": turn.text})
        for call in turn.calls:
            if call.is_closed:
                parts.append({"functionCall": {"id": call.id, "name": call.name, "args": call.input}})

        rest = {"usageMetadata": usage_of(turn.end), "modelVersion": "m", "responseId": response_id}
        if turn.end.reason == "content_filter" and not parts:
            return reply_wire({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}, **rest})
        content = {"parts": parts, "role": "model"} if parts else {"role": "model"}
        candidate = {"content": content, "finishReason": FINISH_REASONS[turn.end.reason], "index": 0}
        return reply_wire({"candidates": [candidate], **rest})

    def recognises(self, value: Any) -> bool:
        """Only its ending tells a reply from a stream's chunk."""
        if not chunk.recognises(value):
            return False
        parsed = chunk.parse(as_message(value))
        return bool(parsed.finish or parsed.blocked)

    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        return [as_message(reply)]

    def describe(self, reply: dict[str, Any]) -> str:
        return chunk.describe(as_message(reply))
