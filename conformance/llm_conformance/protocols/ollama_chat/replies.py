"""An Ollama turn as one reply, which has the shape of a stream's last chunk."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.transcript import Wire
from llm_conformance.model.turn import Step
from llm_conformance.protocols.ollama_chat import chunk
from llm_conformance.protocols.ollama_chat.writer import ENVELOPE, assistant_message, last_chunk, tool_call
from llm_conformance.protocols.replies import GatheredTurn, Replies, as_message, reply_wire


class OllamaReplies(Replies):
    def request(self, stream_request: bytes) -> bytes:
        """Ollama streams unless it is told not to."""
        return b'{"stream":false}'

    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        """A call that is not whole is left out."""
        turn = GatheredTurn(steps)
        if turn.end.reason == "error":
            return reply_wire({"error": turn.end.message}, 500)
        whole_calls = [call for call in turn.calls if call.is_closed]
        calls = [tool_call(call.id, index, call.name, call.input) for index, call in enumerate(whole_calls)]
        message = assistant_message(turn.text, thinking=turn.reasoning, tool_calls=calls)
        return reply_wire(ENVELOPE | last_chunk(message, turn.end))

    def recognises(self, value: Any) -> bool:
        """A reply need not say `done`, since Ollama sends what it has if generation stops short."""
        return chunk.recognises(value)

    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        return [as_message(reply)]

    def describe(self, reply: dict[str, Any]) -> str:
        return chunk.describe(as_message(reply))
