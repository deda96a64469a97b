"""A log, summed up as what an application would be left with, beside one reading of the wire."""

from functools import cached_property
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.judge.pairing import EXACT, CallIndex, unpaired
from llm_conformance.model import json_values
from llm_conformance.model.adapter import Declaration, Mode
from llm_conformance.model.call_fragments import CallJoiner
from llm_conformance.model.events import (
    NOT_GIVEN,
    Discard,
    Event,
    Failure,
    Finish,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolDelta,
    ToolStart,
    Usage,
)
from llm_conformance.model.log import Log, Received
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.requests import ModelRequest, Part
from llm_conformance.model.transcript import Expect, Transcript
from llm_conformance.model.verdict import Call
from llm_conformance.protocols.history import Body, Turn

_Kind = TypeVar("_Kind")


class LaterRequest(NamedTuple):
    """A request that carries on from the turn."""

    number: int
    body: Body
    parts: list[Part]
    is_aside: bool
    """Whether it only quotes the conversation, as a request for a title or a guardrail's does."""


class Observation:
    def __init__(
        self,
        log: Log,
        declared: Declaration,
        transcript: Transcript,
        expect: Expect,
        mode: Mode = "turn",
        uncut: Log | None = None,
    ) -> None:
        """`expect` is the transcript's own, or a tolerated reading."""
        self.log = log
        self.mode = mode
        self.declared = declared
        self.transcript = transcript
        self.protocol = protocols.get(transcript.protocol)
        self.expect = expect if self.protocol.needs_call_ids else _without_dropped_ids(expect, log.events)
        self.uncut = None if uncut is None else Observation(uncut, declared, transcript, expect, mode)
        """The same stream without its cuts, if it has any."""
        self._finished_calls = CallIndex(self.expect.tool_calls, EXACT)
        self.events = [self._parsed(event) for event in _after_discards(log.events, declared)]
        self.finishes = self._all(Finish)
        self.failures = self._all(Failure)
        if mode in HISTORY_MODES:  # only what ran counts, and the other events of any turn are passed over
            self.events = [event for event in self.events if isinstance(event, ToolCall | Failure)]
        self.events += self._calls_from_fragments()

        self.text = json_values.joined([event.text for event in self._all(Text)])
        self.reasoning = json_values.joined([event.text for event in self._all(Reasoning)])
        self.usage = next(reversed(self._all(Usage)), None)
        self.announced = self._all(ToolStart)
        self.aborted_ids = [event.id for event in self._all(ToolAborted)]
        self.handed_over = [Call(event.id, event.name, event.input) for event in self._all(ToolCall)]

        extra_calls, self.missing_calls = unpaired(self.handed_over, self.expect.tool_calls, EXACT)
        self.wrong_calls = [call for call in extra_calls if not self._finished_calls.find(call)]
        self.repeated_calls = [call for call in extra_calls if self._finished_calls.find(call)]

    @property
    def finish(self) -> str | None:
        """The reason that the turn finished with. A `Failure` outranks it."""
        return self.finishes[-1].reason if self.finishes and not self.failures else None

    @property
    def finished_normally(self) -> bool:
        return self.finish in ("stop", "tool_calls") or self.finish == self.expect.ending == "other"

    @property
    def is_optional_and_rejected(self) -> bool:
        """Whether the stream is only a `should`, and this reading is that the client rejects it."""
        return self.transcript.level == "should" and self.expect.ending == "error" != self.transcript.expect.ending

    @cached_property
    def is_regular(self) -> bool:
        """Whether the protocol's owner could have sent the wire."""
        return not self.protocol.irregularities(protocols.delivery_of(self.transcript))

    @cached_property
    def turn(self) -> Turn:
        """The transcript's. Of several requests that got it, such as a title's, the turn's offers the tools."""
        bodies = [request.body for request in self.log.requests if request.taken_for in ("transcript", "retry")]
        first = max(bodies, key=lambda body: len(self._read(body).tools), default={})
        messages = self.protocol.framing.split(protocols.delivery_of(self.transcript).body).all_messages
        return Turn(request=first, messages=messages, expect=self.transcript.expect)

    @cached_property
    def later_requests(self) -> list[LaterRequest]:
        later = []
        offered = set(self._read(self.turn.request).tools)
        for number, request in enumerate(self.log.requests):
            if request.taken_for == "next-turn" and request.body:
                asked = self._read(request.body)
                parts = self.protocol.history.resolved(self.turn, asked.parts, request.body)
                has_other_tools = bool(offered) and offered.isdisjoint(asked.tools)
                is_only_words = not asked.previous_response and all(part.kind == "text" for part in asked.parts)
                later.append(LaterRequest(number, request.body, parts, is_aside=has_other_tools and is_only_words))
        return later

    @property
    def next_turns(self) -> list[LaterRequest]:
        """The later requests that owe the model its calls and its state. Any must be valid."""
        return [request for request in self.later_requests if not request.is_aside]

    def repeats_the_turn(self, request: Received) -> bool:
        """Whether it has the history and the tools of the turn's request, streamed or not."""
        asked, first = self._read(request.body), self._read(self.turn.request)
        return bool(asked.history) and (asked.history, asked.tools) == (first.history, first.tools)

    def _read(self, body: Body) -> ModelRequest:
        return self.protocol.api.read_request(self.protocol.path, body)

    def _all(self, kind: type[_Kind]) -> list[_Kind]:
        return [event for event in self.events if isinstance(event, kind)]

    def _calls_from_fragments(self) -> list[Event]:
        """A library that passes fragments on runs nothing. A careful application does, and only after a normal finish.

        A call that the library also gave whole, or aborted, is not made a second time.
        """
        joiner = CallJoiner()
        for delta in self._all(ToolDelta):
            joiner.add(delta.index, delta.id or "", delta.name or "", delta.arguments or "")
        settled = {event.id for event in self.events if isinstance(event, ToolCall | ToolAborted)}
        calls: list[Event] = []
        for call in joiner.calls:
            if call.id not in settled:
                whole = ToolCall(call.id or None, call.name or None, raw=call.arguments)
                calls.append(self._parsed(whole) if self.finished_normally else ToolAborted(whole.id))
        return calls

    def _is_cut_call_as_sent(self, call: ToolCall) -> bool:
        """A library that hands a reply over as it came has repaired nothing. It need only pass the ending on."""
        if self.mode != "non-streamed" or self.declared.view not in ("result", "events"):
            return False
        is_unfinished = any(call.id == unfinished.id for unfinished in self.expect.unfinished_calls)
        return self.protocol.replies.cut_calls_look_whole and is_unfinished and (call.input == {} or call.raw == "{}")

    def _parsed(self, call: Event) -> Event:
        """Raw text as a careful application would take it. It cannot run what has no name or does not parse."""
        if isinstance(call, ToolCall) and self._is_cut_call_as_sent(call):
            return ToolAborted(call.id)
        if not isinstance(call, ToolCall) or call.input is not NOT_GIVEN:
            return call
        raw = json_values.joined([call.raw or ""])
        if raw.strip() in ("", "null"):
            has_no_arguments = self._finished_calls.find(Call(call.id, call.name, {}))
            value = {} if has_no_arguments else json_values.BROKEN
        else:
            value = json_values.parse(raw)
        if value is json_values.BROKEN or not call.name:
            return ToolAborted(call.id)
        return ToolCall(call.id, call.name, input=value)


def _without_dropped_ids(expect: Expect, events: list[Event]) -> Expect:
    """The calls lose each id that the library never shows. One that it does show must be on its own call."""
    shown = {event.id for event in events if isinstance(event, ToolCall | ToolDelta)}
    return replace(
        expect, tool_calls=[call if call.id in shown else replace(call, id=None) for call in expect.tool_calls]
    )


def _after_discards(events: list[Event], declared: Declaration) -> list[Event]:
    """A `Discard` takes back all that came before it, except the calls that ran."""
    last = max((index for index, event in enumerate(events) if isinstance(event, Discard)), default=None)
    if last is None:
        return events
    calls = [event for event in events[:last] if isinstance(event, ToolCall) and event.input is not NOT_GIVEN]
    may_run_calls = declared.view in ("agent", None)
    return [*(calls if may_run_calls else []), *events[last + 1 :]]
