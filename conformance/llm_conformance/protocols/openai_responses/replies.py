"""A Responses turn as one reply: the response object that a stream's terminal event carries."""

from collections.abc import Sequence
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.transcript import Wire
from llm_conformance.model.turn import Step
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_responses import writer
from llm_conformance.protocols.openai_responses.events import TERMINALS, describe
from llm_conformance.protocols.replies import Replies, as_message, reply_wire


class ResponsesReplies(Replies):
    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        terminal_event = fields.mapping(writer.write(steps, response_id).frames[-1].data)
        return reply_wire(terminal_event["response"])

    def recognises(self, value: Any) -> bool:
        return fields.mapping(value).get("object") == "response"

    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        status = "failed" if reply.get("error") else fields.text(reply.get("status"))
        if status in ("queued", "in_progress"):  # a background response, which has not ended
            return [as_message({"type": f"response.{status}", "response": reply})]
        name = status if status in TERMINALS else "completed"
        # In a stream, an item with no done event may be refused. In a reply none has one.
        done_events = [
            as_message({"type": "response.output_item.done", "output_index": index, "item": item})
            for index, item in enumerate(fields.mappings(reply.get("output")))
        ]
        return [*done_events, as_message({"type": f"response.{name}", "response": reply})]

    def describe(self, reply: dict[str, Any]) -> str:
        return describe(self.as_stream(reply)[-1])
