"""An adapter's events, summed up as what an application would be left with."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.events import (
    NOT_GIVEN,
    Event,
    Failure,
    Finish,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolStart,
    Usage,
)
from llm_conformance.model.trace import Trace
from llm_conformance.model.transcript import Expect, FinishedCall, UnfinishedCall


@dataclass(frozen=True)
class Handed:
    """A call that the application would run."""

    id: str | None
    name: str | None
    input: Any

    def resembles(self, call: FinishedCall | UnfinishedCall) -> bool:
        """Whether it has that call's name, and its id where both sides have one."""
        return self.name == call.name and (self.id is None or call.id is None or self.id == call.id)

    def equals(self, call: FinishedCall) -> bool:
        return self.resembles(call) and json_values.same(self.input, call.input)


@dataclass(frozen=True)
class Observation:
    trace: Trace
    features: frozenset[str]
    text: str
    reasoning: str
    started: list[ToolStart]
    handed: list[Handed]
    aborted: list[str | None]
    usage: Usage | None
    finishes: list[Finish]
    failures: list[Failure]

    @property
    def finish(self) -> str | None:
        """The reason that the turn finished with. A `Failure` outranks it."""
        return self.finishes[-1].reason if self.finishes and not self.failures else None

    def finished_normally(self, expect: Expect) -> bool:
        return self.finish in ("stop", "tool_calls") or self.finish == expect.ending == "other"


def observe(trace: Trace, features: Iterable[str], expect: Expect) -> Observation:
    events: list[Event] = [_parsed(event, expect) if isinstance(event, ToolCall) else event for event in trace.events]
    return Observation(
        trace=trace,
        features=frozenset(features),
        text=json_values.joined([event.text for event in events if isinstance(event, Text)]),
        reasoning=json_values.joined([event.text for event in events if isinstance(event, Reasoning)]),
        started=[event for event in events if isinstance(event, ToolStart)],
        handed=[Handed(event.id, event.name, event.input) for event in events if isinstance(event, ToolCall)],
        aborted=[event.id for event in events if isinstance(event, ToolAborted)],
        usage=next((event for event in reversed(events) if isinstance(event, Usage)), None),
        finishes=[event for event in events if isinstance(event, Finish)],
        failures=[event for event in events if isinstance(event, Failure)],
    )


def _parsed(call: ToolCall, expect: Expect) -> ToolCall | ToolAborted:
    """Raw text as a careful application would take it. It cannot run what has no name or does not parse."""
    if call.input is not NOT_GIVEN:
        return call
    raw = json_values.joined([call.raw or ""])
    if raw.strip() in ("", "null"):
        has_no_arguments = any(map(Handed(call.id, call.name, {}).equals, expect.tool_calls))
        value = {} if has_no_arguments else json_values.BROKEN
    else:
        value = json_values.parse(raw)
    if value is json_values.BROKEN or not call.name:
        return ToolAborted(call.id)
    return ToolCall(call.id, call.name, input=value)
