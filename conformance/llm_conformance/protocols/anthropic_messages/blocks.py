"""Content blocks: those that a stream adds up to, and those in a request's messages."""

from dataclasses import dataclass, field
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.requests import Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.events import type_of

Block = dict[str, Any]
PlacedBlock = tuple[Place, Block]

_DELTA_KEYS = ("text", "thinking", "signature", "partial_json", "content")


def is_thinking(block: Block) -> bool:
    return block.get("type") in ("thinking", "redacted_thinking")


def is_server_call(block: Block) -> bool:
    return block.get("type") in ("server_tool_use", "mcp_tool_use")


def is_server_result(block: Block) -> bool:
    return fields.text(block.get("type")).endswith("_tool_result")


@dataclass
class StreamedBlock:
    start: Block
    stopped: bool = False
    deltas: list[dict[str, Any]] = field(default_factory=list)

    def assembled(self) -> Block:
        """The block as a reply that is not streamed has it. A call's input is None if it is broken."""
        block = dict(self.start)
        for key in _DELTA_KEYS:
            pieces = [delta[key] for delta in self.deltas if isinstance(delta.get(key), str)]
            if key == "partial_json" and "".join(pieces).strip():
                value = json_values.parse(json_values.joined(pieces))
                block["input"] = value if isinstance(value, dict) else None
            elif key != "partial_json" and pieces:
                block[key] = json_values.joined([fields.text(block.get(key)), *pieces])
        return block


def streamed_blocks(messages: list[Message]) -> list[StreamedBlock]:
    """A stream's blocks, in order. A start event that only repeats a call's makes no second block."""
    blocks: list[StreamedBlock] = []
    by_index: dict[int | None, StreamedBlock] = {}
    for message in messages:
        body = fields.mapping(message.value)
        index = fields.integer(body.get("index"))
        known = by_index.get(index)
        match type_of(message):
            case "message_start":
                for start in fields.mappings(fields.mapping(body.get("message")).get("content")):
                    blocks.append(StreamedBlock(start, stopped=True))
            case "content_block_start":
                start = fields.mapping(body.get("content_block"))
                if not (known and start.get("id") and start["id"] == known.start.get("id")):
                    by_index[index] = StreamedBlock(start)
                    blocks.append(by_index[index])
            case "content_block_delta" if known:
                known.deltas.append(fields.mapping(body.get("delta")))
            case "content_block_stop" if known:
                known.stopped = True
    return blocks


@dataclass
class SentTurn:
    """Neighbouring messages of one role, which Anthropic takes as one."""

    role: str
    place: Place
    blocks: list[PlacedBlock]


def sent_turns(request: dict[str, Any]) -> list[SentTurn]:
    turns: list[SentTurn] = []
    for place, message in fields.placed(request, "messages"):
        role, content = fields.text(message.get("role")), message.get("content")
        if role == "system":
            continue
        if not turns or turns[-1].role != role:
            turns.append(SentTurn(role, place, []))
        if isinstance(content, str) and content:
            turns[-1].blocks.append(((*place, "content"), {"type": "text", "text": content}))
        turns[-1].blocks += fields.placed(message, "content", place)
    return turns


def previous_message_id(request: dict[str, Any]) -> str:
    """That of the reply which a thread continues from. The server holds the history up to there."""
    return fields.text(fields.mapping(request.get("thread")).get("previous_message_id"))


def server_calls_without_results(request: dict[str, Any]) -> tuple[list[PlacedBlock], list[PlacedBlock]]:
    """Those that the server would go on to run, and those that the user's words have cut off."""
    waiting: dict[str, PlacedBlock] = {}
    cut_off: list[PlacedBlock] = []
    for turn in sent_turns(request):
        for place, block in turn.blocks:
            if is_server_call(block):
                waiting[fields.text(block.get("id"))] = place, block
            elif is_server_result(block):
                waiting.pop(fields.text(block.get("tool_use_id")), None)
            elif turn.role == "user" and block.get("type") != "tool_result":
                cut_off += waiting.values()
                waiting.clear()
    return list(waiting.values()), cut_off
