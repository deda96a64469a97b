"""The reference reader for Converse.

A message is a list of blocks, each under its index. Only a `toolUse` block that the server does not run is a call for
the client, and its stop event finishes it. `messageStop` says how the turn ended, and `metadata` follows with the
counts. Nothing counts after an exception.
"""

from typing import Any

from llm_conformance.framing import Message, aws_event_stream
from llm_conformance.model import json_values
from llm_conformance.model.transcript import NORMAL_ENDINGS, Expect, FinishedCall, Tokens, Tolerated, UnfinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Late, Reader, Reading, unread_output
from llm_conformance.protocols.bedrock_converse.blocks import Block, Blocks
from llm_conformance.protocols.bedrock_converse.events import BLOCK_EVENTS, INDEX, error_of, event_in
from llm_conformance.protocols.finish_words import ending_after, is_abnormal

_WANTS_METADATA = Tolerated(
    name="wants-metadata", why="Bedrock ends each stream with metadata, so more was on its way.", ending="cut"
)
_REJECTS_GARBLED_FRAME = Tolerated(
    name="rejects-garbled-frame", why="A frame that cannot be read may have held content.", ending="error"
)
_RUNS_UNSTOPPED_CALL = "runs-unstopped-call", "The input is whole, and only the block's stop event is missing."


class ConverseReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._blocks = Blocks()
        self._forbidden: set[Block] = set()  # any of which came after an ending that forbids running it
        self._cut_short = False  # by an abnormal stop reason
        self._has_failed = False
        self._has_metadata = False
        self._is_garbled = False

    def feed(self, message: Message) -> None:
        name, body = event_in(message)
        if not self._has_failed and (header := aws_event_stream.missing_header(message)):
            self._note(f"a frame with no {header} header")
            self._is_garbled = True
        if self._has_failed:
            self._note("data after an exception")
        elif name == "failure":
            self._fail(error_of(message))
            self._has_failed = True
        elif message.value is json_values.BROKEN:
            self._note("a payload that is not JSON")
            self._is_garbled = True
        elif name in BLOCK_EVENTS:
            self._take_block_event(name, body)
        elif name == "messageStop" and fields.text(body.get("stopReason")):
            self._ending = ending_after(self._ending, body["stopReason"])
            self._cut_short = is_abnormal(self._ending)
        elif name == "metadata":
            self._has_metadata = True
            if usage := fields.mapping(body.get("usage")):
                self._usage = _usage(usage)

    def reading(self) -> Reading:
        expect = self._expect(need_stop=True)
        tolerate, oddities = [], list(self._oddities)
        if self._ending not in ("cut", "error") and not self._has_metadata:
            tolerate.append(_WANTS_METADATA)
            oddities.append("no metadata")
        if self._is_garbled and expect.error:  # a client that rejects the frame never comes to the message
            why = _REJECTS_GARBLED_FRAME.why
            tolerate.append(Tolerated(name=_REJECTS_GARBLED_FRAME.name, why=why, error=None))
        elif self._is_garbled and self._ending != "error":
            tolerate.append(_REJECTS_GARBLED_FRAME)

        lenient = self._expect(need_stop=False)
        if len(lenient.tool_calls) > len(expect.tool_calls):
            name, why = _RUNS_UNSTOPPED_CALL
            alternatives = {name: lenient}
            for other in tolerate:
                alternatives[f"{name}-and-{other.name}"] = other.over(lenient)
            for label, alternative in alternatives.items():
                tolerate.append(Tolerated.between(expect, alternative, label, why))
            oddities.append("a toolUse block with no stop event")
        return Reading(expect, tolerate, oddities)

    def _take_block_event(self, name: str, body: dict[str, Any]) -> None:
        earlier = self._blocks.by_index.get(fields.integer(body.get(INDEX)))
        block = self._blocks.take(name, body)
        if name == "contentBlockStop":
            return
        if self._ending != "cut":
            self._note(Late("content after messageStop"))
        if block and earlier and block is not earlier:
            self._note("two blocks share an index")
        if block and self._cut_short:
            self._forbidden.add(block)
        if block and block.kind == "image":
            self._note(unread_output(block.kind))

        delta = fields.mapping(body.get("delta"))
        if block is None and delta.get("toolUse"):
            self._note("input for a call that never started")
        self._text.append(fields.words(delta.get("text")))
        self._reasoning.append(fields.words(fields.mapping(delta.get("reasoningContent")).get("text")))

    def _expect(self, need_stop: bool) -> Expect:
        """The turn, with a call finished only by its stop event or, without `need_stop`, by whole input alone."""
        finished, unfinished = [], []
        for block in self._blocks.all:
            if not block.is_client_call:
                continue
            name, value = fields.text(block.start.get("name")) or None, self._input(block)
            is_closed = block.stopped or not need_stop
            if name and isinstance(value, dict) and is_closed and block not in self._forbidden:
                finished.append(FinishedCall(id=block.id or None, name=name, input=value))
            else:
                unfinished.append(UnfinishedCall(id=block.id or None, name=name))
        return self._expect_with(finished, unfinished)

    def _input(self, block: Block) -> Any:
        """A call's input, or `BROKEN`. No input at all is `{}` only if the wire shows that none was coming."""
        text = block.input_text
        if text.strip() not in ("", "null"):
            return json_values.parse(text)
        # A truncation can stop the last block before its first byte of input.
        truncated = self._cut_short and block is self._blocks.all[-1]
        none_coming = self._ending in NORMAL_ENDINGS or (block.stopped and not truncated)
        return {} if none_coming else json_values.BROKEN


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """`inputTokens` leaves out what a cache read or wrote. Where the total shows that it does not, it is unchecked."""
    cached, written = usage.get("cacheReadInputTokens"), usage.get("cacheWriteInputTokens")
    all_input = fields.added(usage.get("inputTokens"), cached, written)
    counts = fields.tokens(all_input, usage.get("outputTokens"), cached=cached, cache_write=written)
    return fields.if_it_adds_up(counts, usage.get("totalTokens"))
