"""The reference reader for Chat Completions.

A finish reason says how the turn ended, not that the stream has: content after it counts. No event closes a call, so
one is finished if its arguments are whole JSON when the stream ends.
"""

from dataclasses import dataclass, field
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.transcript import (
    NORMAL_ENDINGS,
    Ending,
    Expect,
    FinishedCall,
    Tokens,
    Tolerated,
    UnfinishedCall,
)
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Reader, Reading
from llm_conformance.protocols.finish_words import ending_after
from llm_conformance.protocols.openai_chat.chunk import DONE, CallDelta, parse

TRUSTS_DONE = Tolerated(name="trusts-done", why="Some providers end whole answers with [DONE] alone.", ending="stop")
WANTS_DONE = Tolerated(name="wants-done", why="Without [DONE], late content may have been lost.", ending="cut")
REJECTS_GARBLED = Tolerated(
    name="rejects-garbled-frame", why="Data that is not JSON may be damaged content.", ending="error"
)


@dataclass
class _Call:
    opened_at: int
    late: bool
    id: str = ""
    name: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    barred: bool = False
    """Whether any of it came after an ending that forbids running it."""


class ChatReader(Reader):
    def __init__(self) -> None:
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[_Call] = []
        self._by_index: dict[int, _Call] = {}
        self._by_id: dict[str, _Call] = {}
        self._ending: Ending = "cut"
        self._error: str | None = None
        self._usage: Tokens | None = None
        self._done = False
        self._garbled = False
        self._position = 0
        self._confirmed_at = 0  # where the wire last showed that no more arguments were coming
        self._oddities: dict[str, None] = {}

    def feed(self, message: Message) -> None:
        self._position += 1
        if self._done:
            self._oddities["data after [DONE]"] = None
            return
        if message.data.strip() == DONE:
            self._done = True
            self._confirm()
            return
        if message.value is json_values.BROKEN and message.data.strip():
            self._garbled = True
            self._oddities["data that is not JSON"] = None
        chunk = parse(message)
        if self._ending != "cut" and (chunk.text or chunk.reasoning or chunk.calls):
            self._oddities["content after the finish reason"] = None
        self._text.append(chunk.text)
        self._reasoning.append(chunk.reasoning)
        for delta in chunk.calls:
            self._extend(self._call_for(delta), delta)
        if fields.tokens(chunk.usage.get("prompt_tokens"), chunk.usage.get("completion_tokens")):
            self._usage = _usage(chunk.usage)
        if chunk.failed:
            self._ending, self._error = "error", self._error or chunk.error
        elif chunk.finish:
            self._finish(chunk.finish)

    def reading(self) -> Reading:
        finished, unfinished = [], []
        for call in self._calls:
            name = "".join(call.name)
            if (value := self._input(call)) is not json_values.BROKEN:
                finished.append(FinishedCall(id=call.id or None, name=name, input=value))
            elif name or not call.late:
                unfinished.append(UnfinishedCall(id=call.id or None, name=name or None))
        expect = Expect(
            text=json_values.joined(self._text),
            reasoning=json_values.joined(self._reasoning),
            tool_calls=finished,
            unfinished_calls=unfinished,
            ending=self._ending,
            error=self._error,
            usage=self._usage,
        )
        if self._ending == "cut" and self._done:
            has_content = expect.text or expect.reasoning or self._calls
            return Reading(expect, [TRUSTS_DONE] if has_content else [], [*self._oddities, "no finish reason"])
        if self._ending in ("cut", "error"):
            return Reading(expect, [], [*self._oddities])
        if not self._done:
            return Reading(expect, [WANTS_DONE], [*self._oddities, "no [DONE]"])
        return Reading(expect, [REJECTS_GARBLED] if self._garbled else [], [*self._oddities])

    def _call_for(self, delta: CallDelta) -> _Call:
        """The index says which call a delta continues. A new id together with a name begins another all the same."""
        if delta.index is None:
            self._oddities["a tool call without an index"] = None
            latest = self._calls[-1] if self._calls else None
            call = self._by_id.get(delta.id) or (None if delta.name and latest and latest.name else latest)
        else:
            call = self._by_index.get(delta.index)
            if call and delta.id and call.id and delta.id != call.id:
                self._oddities["two ids at one tool index"] = None
                call = self._by_id.get(delta.id) or (None if delta.name else call)
        if call is None:
            call = _Call(opened_at=self._position, late=self._ending != "cut")
            self._calls.append(call)
        if delta.index is not None:
            self._by_index[delta.index] = call
        return call

    def _extend(self, call: _Call, delta: CallDelta) -> None:
        if delta.id and not call.id:
            call.id = delta.id
            self._by_id[delta.id] = call
        if delta.name and delta.name not in call.name[-1:]:  # some servers repeat it on every fragment
            call.name.append(delta.name)
        call.arguments.append(delta.arguments)
        if delta.arguments and self._ending in ("length", "content_filter", "error"):
            call.barred = True

    def _finish(self, word: str) -> None:
        if self._ending != "cut":
            self._oddities["a second finish reason"] = None
        self._ending = ending_after(self._ending, word)
        self._confirm()

    def _confirm(self) -> None:
        if self._ending in NORMAL_ENDINGS:
            self._confirmed_at = self._position

    def _input(self, call: _Call) -> Any:
        if call.barred or not call.name:
            return json_values.BROKEN
        arguments = json_values.joined(call.arguments)
        if arguments.strip() in ("", "null"):
            return {} if call.opened_at <= self._confirmed_at else json_values.BROKEN
        return json_values.parse(arguments)


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """Unchecked where cached or thought tokens are counted apart: clients differ on whether to include them."""
    cached = fields.mapping(usage.get("prompt_tokens_details")).get("cached_tokens")
    cached = cached or usage.get("cache_read_input_tokens") or usage.get("cache_creation_input_tokens")
    thought = fields.mapping(usage.get("completion_tokens_details")).get("reasoning_tokens")
    return None if cached or thought else fields.tokens(usage["prompt_tokens"], usage["completion_tokens"])
