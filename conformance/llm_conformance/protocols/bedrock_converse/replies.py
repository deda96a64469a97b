"""A Converse turn as one reply."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Wire
from llm_conformance.model.turn import Step
from llm_conformance.protocols import fields
from llm_conformance.protocols.bedrock_converse.events import INDEX, describe, opened
from llm_conformance.protocols.bedrock_converse.writer import SIGNATURE, STOP_REASONS, metadata_of
from llm_conformance.protocols.packing import without
from llm_conformance.protocols.replies import GatheredTurn, Replies, as_message, reply_wire


class ConverseReplies(Replies):
    cut_calls_look_whole = True

    def path(self, stream_path: str) -> str:
        return stream_path.removesuffix("-stream")

    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        """A call that was cut short is still a block, with an empty input. Only the stop reason gives it away."""
        turn = GatheredTurn(steps)
        if turn.end.reason == "error":
            failure = reply_wire({"message": turn.end.message}, 500)
            return replace(failure, headers={"x-amzn-errortype": "InternalServerException"})
        content: list[dict[str, Any]] = []
        if turn.reasoning:
            content.append({"reasoningContent": {"reasoningText": {"text": turn.reasoning, "signature": SIGNATURE}}})
        if turn.text:
            content.append({"text": turn.text})
        content += [{"toolUse": {"input": call.input, "name": call.name, "toolUseId": call.id}} for call in turn.calls]
        output = {"message": {"content": content, "role": "assistant"}}
        return reply_wire({"output": output, "stopReason": STOP_REASONS[turn.end.reason], **metadata_of(turn.end)})

    def recognises(self, value: Any) -> bool:
        body = fields.mapping(value)
        return "stopReason" in body and "message" in fields.mapping(body.get("output"))

    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        if "output" not in reply and (error := fields.error_message(reply)):
            return [as_message({"internalServerException": {"message": error}})]
        events: list[dict[str, Any]] = []
        message = fields.mapping(fields.mapping(reply.get("output")).get("message"))
        for index, block in enumerate(fields.mappings(message.get("content"))):
            events += [{name: {INDEX: index, **body}} for name, body in _events_of(block)]
            events.append({"contentBlockStop": {INDEX: index}})
        events.append({"messageStop": {"stopReason": reply.get("stopReason")}})
        events.append({"metadata": {"usage": reply.get("usage")}})
        return [as_message(event) for event in events]

    def describe(self, reply: dict[str, Any]) -> str:
        messages = [message for message in self.as_stream(reply) if "contentBlockStop" not in message.value]
        return "; ".join(map(describe, messages)).replace("messageStop", "stopReason").replace("metadata, ", "")


def _events_of(block: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    kind, member = opened(block)
    if kind == "toolUse":
        yield "contentBlockStart", {"start": {kind: without(member, "input")}}
        if member.get("input"):
            yield "contentBlockDelta", {"delta": {kind: {"input": json_values.compact(member["input"])}}}
    elif kind in ("toolResult", "image"):
        yield "contentBlockStart", {"start": block}
    elif kind == "reasoningContent":
        yield "contentBlockDelta", {"delta": {kind: member.get("reasoningText", member)}}
    elif kind == "citationsContent":
        for cited in fields.mappings(member.get("content")):
            yield "contentBlockDelta", {"delta": {"text": cited.get("text")}}
    else:
        yield "contentBlockDelta", {"delta": block}
