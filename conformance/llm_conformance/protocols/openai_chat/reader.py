"""The reference reader for Chat Completions.

A finish reason says how the turn ended, not that the stream has: content after it counts. No event closes a call, so
a function call is finished if its arguments are whole JSON when the stream ends. A custom tool's input is free text,
which never looks whole, so such a call is finished only by a normal finish reason after its last fragment.
"""

from dataclasses import dataclass
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.call_fragments import CallJoiner, JoinedCall
from llm_conformance.model.transcript import (
    NORMAL_ENDINGS,
    Expect,
    FinishedCall,
    Tokens,
    Tolerated,
    UnfinishedCall,
)
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Late, Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import ending_after, is_abnormal
from llm_conformance.protocols.openai_chat.chunk import DONE, CallDelta, parse

_TRUSTS_DONE = Tolerated(name="trusts-done", why="Some providers end whole answers with [DONE] alone.", ending="stop")
_WANTS_DONE = Tolerated(name="wants-done", why="Without [DONE], late content may have been lost.", ending="cut")
_REJECTS_GARBLED = Tolerated(
    name="rejects-garbled-frame", why="Data that is not JSON may be damaged content.", ending="error"
)
_RUNS_EARLIER_CALL = "runs-earlier-custom-call", "Another call began after this one, so its input is most likely whole."


@dataclass
class _Call:
    joined: JoinedCall
    opened_at: int
    after_finish: bool
    """Whether it first appeared after a finish reason."""
    extended_at: int = 0
    kind: ToolKind = "function"
    forbidden: bool = False
    """Whether any of it came after an ending that forbids running it."""


class ChatReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._joiner = CallJoiner()
        self._calls: dict[JoinedCall, _Call] = {}
        self._done = False
        self._garbled = False
        self._position = 0  # how many fragments of calls have come
        self._confirmed_at = 0  # the position at which the wire last showed that no more were coming

    def feed(self, message: Message) -> None:
        if self._done:
            self._note("data after [DONE]")
            return
        if message.data.strip() == DONE:
            self._done = True
            self._confirm_calls()
            return
        if message.value is json_values.BROKEN and message.data.strip():
            self._garbled = True
            self._note("data that is not JSON")

        chunk = parse(message)
        if self._ending != "cut" and (chunk.text or chunk.reasoning or chunk.calls):
            self._note(Late("content after the finish reason"))
        self._text.append(chunk.text)
        self._is_refusal |= chunk.is_refusal
        self._reasoning.append(chunk.reasoning)
        for kind in chunk.other_content:
            self._note(unread_output(kind))
        for delta in chunk.calls:
            self._add_fragment(delta)
        if fields.tokens(chunk.usage.get("prompt_tokens"), chunk.usage.get("completion_tokens")):
            self._usage = _usage(chunk.usage)
        if chunk.failed:
            self._fail(chunk.error)
        elif chunk.finish:
            self._finish(chunk.finish)

    def reading(self) -> Reading:
        expect = self._expect(custom_input_whole_at=self._confirmed_at)
        tolerate, oddities = [], list(self._oddities)
        if self._ending == "cut" and self._done:
            oddities.append("no finish reason")
            if expect.text or expect.reasoning or self._calls:
                trusting = _TRUSTS_DONE.over(self._expect(custom_input_whole_at=self._position))
                tolerate.append(Tolerated.between(expect, trusting, _TRUSTS_DONE.name, _TRUSTS_DONE.why))
        elif self._ending not in ("cut", "error"):
            if not self._done:
                oddities.append("no [DONE]")
                tolerate.append(_WANTS_DONE)
            elif self._garbled:
                tolerate.append(_REJECTS_GARBLED)

        if any(call.kind == "custom" for call in expect.unfinished_calls):
            before_last_call = self._calls[self._joiner.calls[-1]].opened_at - 1
            lenient = self._expect(custom_input_whole_at=max(before_last_call, self._confirmed_at))
            if len(lenient.tool_calls) > len(expect.tool_calls):
                tolerate.append(Tolerated.between(expect, lenient, *_RUNS_EARLIER_CALL))
        return Reading(expect, tolerate, oddities, self._is_refusal)

    def _add_fragment(self, delta: CallDelta) -> None:
        if delta.index is None:
            self._note("a tool call without an index")
        elif self._joiner.contradicts(delta.index, delta.id):
            self._note("two ids at one tool index")
        self._position += 1
        joined = self._joiner.add(delta.index, delta.id, delta.name, delta.arguments)
        if joined not in self._calls:
            self._calls[joined] = _Call(joined, opened_at=self._position, after_finish=self._ending != "cut")
        call = self._calls[joined]
        call.extended_at = self._position
        if delta.is_custom:
            call.kind = "custom"
        if delta.arguments and is_abnormal(self._ending):
            call.forbidden = True

    def _finish(self, word: str) -> None:
        if self._ending != "cut":
            self._note(Late("a second finish reason"))
        self._ending = ending_after(self._ending, word)
        self._confirm_calls()

    def _confirm_calls(self) -> None:
        if self._ending in NORMAL_ENDINGS:
            self._confirmed_at = self._position

    def _expect(self, custom_input_whole_at: int) -> Expect:
        """The turn, if each custom call that has had no fragment since this position is taken for whole."""
        finished, unfinished = [], []
        for call in self._calls.values():
            call_id, name = call.joined.id or None, call.joined.name
            value = self._input(call, custom_input_whole_at)
            if value is not json_values.BROKEN:
                finished.append(FinishedCall(id=call_id, name=name, kind=call.kind, input=value))
            elif name or not call.after_finish:
                unfinished.append(UnfinishedCall(id=call_id, name=name or None, kind=call.kind))
        return self._expect_with(finished, unfinished)

    def _input(self, call: _Call, custom_input_whole_at: int) -> Any:
        """The input that a call may run with, or `BROKEN`."""
        if call.forbidden or not call.joined.name:
            return json_values.BROKEN
        arguments = call.joined.arguments
        if call.kind == "custom":
            return arguments if call.extended_at <= custom_input_whole_at else json_values.BROKEN
        if arguments.strip() in ("", "null"):
            return {} if call.opened_at <= self._confirmed_at else json_values.BROKEN
        return json_values.parse(arguments)


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """OpenAI's totals include their details. Where a server's may not, there is no telling what a client should say."""
    if usage.get("cache_read_input_tokens") or usage.get("cache_creation_input_tokens"):  # a gateway's, for Anthropic
        return None
    prompt_details = fields.mapping(usage.get("prompt_tokens_details"))
    tokens = fields.tokens(
        usage["prompt_tokens"],
        usage["completion_tokens"],
        cached=prompt_details.get("cached_tokens"),
        cache_write=prompt_details.get("cache_write_tokens"),
        reasoning=fields.mapping(usage.get("completion_tokens_details")).get("reasoning_tokens"),
    )
    return fields.if_it_adds_up(tokens, usage.get("total_tokens"))
