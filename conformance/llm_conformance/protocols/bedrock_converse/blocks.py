"""The content blocks that a stream's events add up to."""

import base64
from dataclasses import dataclass, field
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.protocols import fields
from llm_conformance.protocols.bedrock_converse.events import INDEX, decoded, event_in, input_in, opened


@dataclass(eq=False)
class Block:
    kind: str
    """The key that its start or its first delta has, such as `text` or `toolUse`."""
    start: dict[str, Any] = field(default_factory=dict)
    deltas: list[dict[str, Any]] = field(default_factory=list)
    stopped: bool = False

    @property
    def id(self) -> str:
        return fields.text(self.start.get("toolUseId"))

    @property
    def is_server_call(self) -> bool:
        return self.kind == "toolUse" and self.start.get("type") == "server_tool_use"

    @property
    def is_client_call(self) -> bool:
        return self.kind == "toolUse" and not self.is_server_call

    @property
    def input_text(self) -> str:
        return json_values.joined([input_in(delta) for delta in self.deltas])

    @property
    def text(self) -> str:
        return json_values.joined([fields.words(delta.get("text")) for delta in self.deltas])

    def reasoning(self) -> dict[str, Any]:
        """Its `reasoningContent` as a request or a reply has it, which is nested where the deltas are flat."""
        pieces = [fields.mapping(delta.get("reasoningContent")) for delta in self.deltas]
        redacted = b"".join(decoded(piece.get("redactedContent")) for piece in pieces)
        if redacted:
            return {"redactedContent": base64.b64encode(redacted).decode()}
        text = json_values.joined([fields.words(piece.get("text")) for piece in pieces])
        signature = "".join(fields.text(piece.get("signature")) for piece in pieces)
        return {"reasoningText": {"text": text, "signature": signature} if signature else {"text": text}}


class Blocks:
    """Takes a stream's events in order. Text and reasoning have no start, so their first delta opens them."""

    def __init__(self) -> None:
        self.all: list[Block] = []
        self.by_index: dict[int | None, Block] = {}

    def take(self, name: str, body: dict[str, Any]) -> Block | None:
        """The block that the event is part of. None if it is of no block, or of a call that never started."""
        index = fields.integer(body.get(INDEX))
        known = self.by_index.get(index)
        match name:
            case "contentBlockStart":
                kind, start = opened(body.get("start"))
                is_repeat = known and known.id and (known.kind, known.id) == (kind, start.get("toolUseId"))
                return known if is_repeat or not kind else self._open(index, Block(kind, start))
            case "contentBlockDelta":
                return self._extend(index, known, fields.mapping(body.get("delta")))
            case "contentBlockStop" if known:
                known.stopped = True
                return known
        return None

    def _extend(self, index: int | None, block: Block | None, delta: dict[str, Any]) -> Block | None:
        kind = next((key for key, member in delta.items() if member is not None), "")
        kind = "text" if kind == "citation" else kind
        if kind in ("text", "reasoningContent") and (block is None or block.kind != kind):
            is_inside_call = block is not None and block.kind == "toolUse" and not block.stopped
            block = Block(kind)
            if is_inside_call:  # which keeps its index, so that the rest of its input finds it
                self.all.append(block)
            else:
                self._open(index, block)
        if block is None or block.kind != kind:
            return None
        block.deltas.append(delta)
        return block

    def _open(self, index: int | None, block: Block) -> Block:
        self.by_index[index] = block
        self.all.append(block)
        return block


def streamed_blocks(messages: list[Message]) -> list[Block]:
    blocks = Blocks()
    for message in messages:
        blocks.take(*event_in(message))
    return blocks.all
