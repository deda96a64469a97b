"""A log, summed up as what an application would be left with, beside one reading of the wire."""

from collections.abc import Iterable
from typing import TypeVar

from llm_conformance.judge.pairing import EXACT, CallIndex, unpaired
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
from llm_conformance.model.log import Log
from llm_conformance.model.transcript import Expect
from llm_conformance.model.verdict import Call

_Kind = TypeVar("_Kind")


class Observation:
    def __init__(self, log: Log, features: Iterable[str], expect: Expect, uncut: Log | None = None) -> None:
        self.log = log
        self.features = frozenset(features)
        self.expect = expect
        self.uncut = None if uncut is None else Observation(uncut, self.features, expect)
        """The same stream without its cuts, if it has any."""
        self._finished_calls = CallIndex(expect.tool_calls, EXACT)
        self._events = [self._parsed(event) if isinstance(event, ToolCall) else event for event in log.events]

        self.text = json_values.joined([event.text for event in self._all(Text)])
        self.reasoning = json_values.joined([event.text for event in self._all(Reasoning)])
        self.usage = next(reversed(self._all(Usage)), None)
        self.finishes = self._all(Finish)
        self.failures = self._all(Failure)
        self.announced = self._all(ToolStart)
        self.aborted_ids = [event.id for event in self._all(ToolAborted)]
        self.handed_over = [Call(event.id, event.name, event.input) for event in self._all(ToolCall)]

        extra_calls, self.missing_calls = unpaired(self.handed_over, expect.tool_calls, EXACT)
        self.wrong_calls = [call for call in extra_calls if not self._finished_calls.find(call)]
        self.repeated_calls = [call for call in extra_calls if self._finished_calls.find(call)]

    @property
    def finish(self) -> str | None:
        """The reason that the turn finished with. A `Failure` outranks it."""
        return self.finishes[-1].reason if self.finishes and not self.failures else None

    @property
    def finished_normally(self) -> bool:
        return self.finish in ("stop", "tool_calls") or self.finish == self.expect.ending == "other"

    def _all(self, kind: type[_Kind]) -> list[_Kind]:
        return [event for event in self._events if isinstance(event, kind)]

    def _parsed(self, call: ToolCall) -> Event:
        """Raw text as a careful application would take it. It cannot run what has no name or does not parse."""
        if call.input is not NOT_GIVEN:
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
