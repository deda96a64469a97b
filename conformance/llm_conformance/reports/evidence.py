"""A trial as a report's row: its verdict, with the wire and the events in words."""

import dataclasses
import glob
import os
from collections.abc import Callable, Sequence

import msgspec

from llm_conformance import protocols
from llm_conformance.model.display import fragment, quoted
from llm_conformance.model.events import NOT_GIVEN, Event, Failure, ToolCall
from llm_conformance.model.transcript import Case
from llm_conformance.model.verdict import Violation
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.trial import Trial
from llm_conformance.reports.results import Outcome, Result
from llm_conformance.transcripts.corpus import is_shipped

_MOST_LINES = 60


def verdict_of(trial: Trial, loaded: LoadedAdapter, strict: bool) -> Result:
    violations = trial.verdict.violations
    outcome: Outcome = "failed" if failing(violations, strict) else "passed"
    return Result(
        adapter=loaded.name,
        case=trial.case.id,
        outcome="error" if trial.error else "skipped" if trial.skipped else outcome,
        violations=violations,
        tolerated=None if failing(violations, strict=False) else trial.verdict.reading,
        reason=trial.error or trial.skipped,
    )


def with_evidence(result: Result, trial: Trial, loaded: LoadedAdapter, command: Callable[[list[str]], str]) -> Result:
    """`command` makes a command line of the arguments that select the trial."""
    transcript = trial.case.transcript
    needs_strict = bool(result.violations) and not failing(result.violations, strict=False)
    return msgspec.structs.replace(
        result,
        title=transcript.title,
        protocol=transcript.protocol,
        tags=transcript.tags,
        provider=transcript.provider,
        sources=transcript.sources,
        wire=_abridged(
            wire_lines(protocols.get(transcript.protocol), protocols.delivery_of(transcript)) or ["(empty)"]
        ),
        events=_abridged([event_line(event) for event in trial.trace.events]),
        reproduce=command([loaded.option, *_selection(trial.case), *(["--adapter-strict"] if needs_strict else [])]),
    )


def failing(violations: Sequence[Violation], strict: bool) -> list[Violation]:
    return [violation for violation in violations if strict or violation.level == "must"]


def event_line(event: Event, width: int = 120) -> str:
    """An event as an adapter would write it."""
    if isinstance(event, ToolCall):
        given = f"raw={fragment(event.raw or '', width)}"
        if event.input is not NOT_GIVEN:
            given = f"input={quoted(event.input, width)}"
        return f"ToolCall({_value(event.id, width)}, {_value(event.name, width)}, {given})"
    width = max(width, 300) if isinstance(event, Failure) else width
    return f"{type(event).__name__}({', '.join(_value(value, width) for value in dataclasses.astuple(event))})"


def _value(value: object, width: int) -> str:
    return "None" if value is None else quoted(value, width)


def _selection(case: Case) -> list[str]:
    own = [f"--adapter-corpus={os.path.relpath(case.path)}"] if case.path and not is_shipped(case.path) else []
    return [*own, f"--adapter-case={glob.escape(case.id)}"]


def _abridged(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    half = _MOST_LINES // 2
    return [*lines[:half], f"... {len(lines) - 2 * half} more ...", *lines[-half:]]
