"""An adapter's events, summed up as what an application would be left with."""

from collections.abc import Iterable
from dataclasses import dataclass

from llm_conformance.judge.pairing import EXACT, Handed, Index, unpaired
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
from llm_conformance.model.transcript import Expect, FinishedCall


@dataclass(frozen=True)
class Observation:
    trace: Trace
    features: frozenset[str]
    text: str
    reasoning: str
    started: list[ToolStart]
    handed: list[Handed]
    wrong: list[Handed]
    """Those handed over that are none of the wire's finished calls."""
    repeated: list[Handed]
    """Those that are one of them, once more."""
    missing: list[FinishedCall]
    """The wire's finished calls that were not handed over as they are."""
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
    wire = Index(expect.tool_calls, EXACT)
    events: list[Event] = [_parsed(event, wire) if isinstance(event, ToolCall) else event for event in trace.events]
    handed = [Handed(event.id, event.name, event.input) for event in events if isinstance(event, ToolCall)]
    strays, missing = unpaired(handed, expect.tool_calls, EXACT)
    return Observation(
        trace=trace,
        features=frozenset(features),
        text=json_values.joined([event.text for event in events if isinstance(event, Text)]),
        reasoning=json_values.joined([event.text for event in events if isinstance(event, Reasoning)]),
        started=[event for event in events if isinstance(event, ToolStart)],
        handed=handed,
        wrong=[call for call in strays if not wire.find(call)],
        repeated=[call for call in strays if wire.find(call)],
        missing=missing,
        aborted=[event.id for event in events if isinstance(event, ToolAborted)],
        usage=next((event for event in reversed(events) if isinstance(event, Usage)), None),
        finishes=[event for event in events if isinstance(event, Finish)],
        failures=[event for event in events if isinstance(event, Failure)],
    )


def _parsed(call: ToolCall, wire: Index[FinishedCall]) -> ToolCall | ToolAborted:
    """Raw text as a careful application would take it. It cannot run what has no name or does not parse."""
    if call.input is not NOT_GIVEN:
        return call
    raw = json_values.joined([call.raw or ""])
    if raw.strip() in ("", "null"):
        value = {} if wire.find(Handed(call.id, call.name, {})) else json_values.BROKEN
    else:
        value = json_values.parse(raw)
    if value is json_values.BROKEN or not call.name:
        return ToolAborted(call.id)
    return ToolCall(call.id, call.name, input=value)
