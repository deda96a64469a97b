"""The reference reader for Messages.

A message is a list of blocks, each started, filled by deltas and stopped under its index. Only a `tool_use` block is a
call for the client, and its stop event finishes it. The stop reason says how the turn ended. Nothing counts after
`message_stop` or an error.
"""

from dataclasses import dataclass, field
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.transcript import (
    NORMAL_ENDINGS,
    Expect,
    FinishedCall,
    Tokens,
    Tolerated,
    UnfinishedCall,
)
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.events import error_of, input_in, type_of
from llm_conformance.protocols.base import Late, Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import ending_after, is_abnormal

_TRUSTS_MESSAGE_STOP = Tolerated(
    name="trusts-message-stop", why="Some gateways end whole answers with message_stop alone.", ending="stop"
)
_WANTS_MESSAGE_STOP = Tolerated(
    name="wants-message-stop", why="Only message_stop shows that nothing more was coming.", ending="cut"
)
_RUNS_UNSTOPPED_CALL = "runs-unstopped-call", "The input is whole, and only the block's stop event is missing."

_CALL_BLOCKS = ("tool_use", "server_tool_use", "mcp_tool_use")  # the server runs the last two


@dataclass
class _Block:
    start: dict[str, Any]
    partial_json: list[str] = field(default_factory=list)
    stopped: bool = False
    forbidden: bool = False
    """Whether any of it came after an ending that forbids running it."""


class MessagesReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._blocks: list[_Block] = []
        self._by_index: dict[int | None, _Block] = {}
        self._counts: dict[str, Any] = {}
        self._counts_are_final = False
        self._cut_short = False  # by an abnormal stop reason
        self._closed = False  # by message_stop or an error

    def feed(self, message: Message) -> None:
        body = fields.mapping(message.value)
        index = fields.integer(body.get("index"))
        match type_of(message):
            case "ping":
                pass
            case _ if self._closed:
                self._note("data after the end of the message")
            case "message_start":
                self._start_message(fields.mapping(body.get("message")))
            case "content_block_start":
                self._start_block(index, fields.mapping(body.get("content_block")))
            case "content_block_delta":
                self._extend(index, fields.mapping(body.get("delta")))
            case "content_block_stop" if index in self._by_index:
                self._by_index[index].stopped = True
            case "message_delta":
                self._add_usage(fields.mapping(body.get("usage")), final=True)
                self._finish(fields.mapping(body.get("delta")))
            case "message_stop":
                self._closed = True
            case "error":
                self._fail(error_of(message))
                self._closed = True

    def reading(self) -> Reading:
        expect = self._expect(need_stop=True)
        tolerate, oddities = [], list(self._oddities)
        if self._ending == "cut" and self._closed:
            tolerate.append(_TRUSTS_MESSAGE_STOP)
            oddities.append("no stop reason")
        elif self._ending not in ("cut", "error") and not self._closed:
            tolerate.append(_WANTS_MESSAGE_STOP)
            oddities.append("no message_stop")

        lenient = self._expect(need_stop=False)
        if len(lenient.tool_calls) > len(expect.tool_calls):
            name, why = _RUNS_UNSTOPPED_CALL
            alternatives = {name: lenient}
            for other in tolerate:
                alternatives[f"{name}-and-{other.name}"] = other.over(lenient)
            for label, alternative in alternatives.items():
                tolerate.append(Tolerated.between(expect, alternative, label, why))
            oddities.append("a tool_use block with no stop event")
        return Reading(expect, tolerate, oddities)

    def _start_message(self, message: dict[str, Any]) -> None:
        """Reads the opening message. It is usually empty, but it can hold whole blocks and the stop reason."""
        for index, start in enumerate(fields.mappings(message.get("content"))):
            self._start_block(index, start)
            self._by_index[index].stopped = True
        self._add_usage(fields.mapping(message.get("usage")), final=bool(message.get("stop_reason")))
        self._finish(message)

    def _start_block(self, index: int | None, start: dict[str, Any]) -> None:
        earlier = self._by_index.get(index)
        if earlier:
            self._note("two blocks start under one index")
            if start.get("id") and start["id"] == earlier.start.get("id"):
                return
        self._by_index[index] = _Block(start, forbidden=self._cut_short)
        self._blocks.append(self._by_index[index])
        if start.get("type") == "text":
            self._text.append(fields.text(start.get("text")))
        elif start.get("type") == "thinking":
            self._reasoning.append(fields.text(start.get("thinking")))
        elif "input" in start and start.get("type") not in _CALL_BLOCKS:
            self._note(unread_output(fields.text(start.get("type"))))

    def _extend(self, index: int | None, delta: dict[str, Any]) -> None:
        if self._ending != "cut":
            self._note(Late("content after the stop reason"))
        block = self._by_index.get(index)
        if block is None:
            self._note("a delta for a block that never started")
        match delta.get("type"):
            case "text_delta":
                self._text.append(fields.words(delta.get("text")))
            case "thinking_delta":
                self._reasoning.append(fields.words(delta.get("thinking")))
            case "input_json_delta" if block:
                block.partial_json.append(input_in(delta))
                block.forbidden |= self._cut_short

    def _add_usage(self, usage: dict[str, Any], final: bool) -> None:
        """Counts are running totals, so the last value of each wins."""
        self._counts |= {key: value for key, value in usage.items() if value is not None}
        self._counts_are_final |= final and usage.get("output_tokens") is not None
        if self._counts_are_final:
            self._usage = _usage(self._counts)

    def _finish(self, holder: dict[str, Any]) -> None:
        word = fields.text(holder.get("stop_reason"))
        if word:
            self._ending = ending_after(self._ending, word)
            self._cut_short = is_abnormal(self._ending)

    def _expect(self, need_stop: bool) -> Expect:
        """The turn, with a call finished only by its stop event or, without `need_stop`, by whole input alone."""
        finished, unfinished = [], []
        for block in self._blocks:
            if block.start.get("type") != "tool_use":
                continue
            call_id = fields.text(block.start.get("id")) or None
            name = fields.text(block.start.get("name")) or None
            value = self._input(block)
            if name and isinstance(value, dict) and not block.forbidden and (block.stopped or not need_stop):
                finished.append(FinishedCall(id=call_id, name=name, input=value))
            else:
                unfinished.append(UnfinishedCall(id=call_id, name=name))
        return self._expect_with(finished, unfinished)

    def _input(self, block: _Block) -> Any:
        """A call's input, or `BROKEN`. The start event's `{}` counts only if the wire shows that none was coming."""
        text = json_values.joined(block.partial_json)
        if text.strip() not in ("", "null"):
            return json_values.parse(text)
        if block.start.get("input"):
            return block.start["input"]
        # A truncation can stop the last block before its first byte of input.
        truncated = self._cut_short and block is self._blocks[-1]
        none_coming = self._ending in NORMAL_ENDINGS or (block.stopped and not truncated)
        return {} if none_coming else json_values.BROKEN


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """`input_tokens` leaves out what a cache read or wrote, and `output_tokens` includes the thinking.

    Unchecked where there were inner requests, which clients add or not.
    """
    if len(fields.mappings(usage.get("iterations"))) > 1:
        return None
    cached, written = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
    return fields.tokens(
        fields.added(usage.get("input_tokens"), cached, written),
        usage.get("output_tokens"),
        cached=cached,
        cache_write=written,
        reasoning=fields.mapping(usage.get("output_tokens_details")).get("thinking_tokens"),
    )
