"""A trial as a report's row: its verdict, with the wire, the events and the requests in words."""

import glob
import os
from collections.abc import Callable

import msgspec

from llm_conformance import protocols
from llm_conformance.credentials import mask_credentials
from llm_conformance.model.log import Log
from llm_conformance.model.transcript import Case
from llm_conformance.model.verdict import Violation
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.reports.behaviour import behaviour_of
from llm_conformance.reports.results import Charge, Outcome, Result, failing
from llm_conformance.reports.wording import event_line, message_of, portable_frame, request_line
from llm_conformance.runner import Trial
from llm_conformance.subjects import Subject
from llm_conformance.transcripts.corpus import is_shipped

_MOST_LINES = 60


def charge_for(violation: Violation) -> Charge:
    return Charge(
        invariant=violation.invariant,
        level=violation.level,
        message=message_of(violation),
        code=violation.code,
        frame=violation.frame,
        stack=[portable_frame(frame) for frame in violation.stack],
    )


def result_of(trial: Trial, subject: Subject, strict: bool, charges: list[Charge] | None = None) -> Result:
    """The verdict alone. `charges` are in place of the trial's own."""
    if charges is None:
        charges = [
            msgspec.structs.replace(charge_for(violation), did=behaviour_of(violation, trial))
            for violation in trial.verdict.violations
        ]
    outcome: Outcome = "failed" if failing(charges, strict) else "passed"
    return Result(
        adapter=subject.name,
        case=trial.case.id,
        outcome="error" if trial.error else "skipped" if trial.skipped else outcome,
        violations=charges,
        tolerated=None if failing(charges, strict=False) else trial.verdict.reading,
        reason=trial.error or trial.skipped,
    )


def with_evidence(result: Result, trial: Trial, subject: Subject, command: Callable[[list[str]], str]) -> Result:
    """`command` makes a command line of the arguments that select the trial."""
    transcript = trial.case.transcript
    wire = wire_lines(protocols.get(transcript.protocol), protocols.delivery_of(transcript))
    arguments = [*subject.options, *_selection(trial.case)]
    if result.violations and not failing(result.violations, strict=False):
        arguments.append("--adapter-strict")
    return msgspec.structs.replace(
        result,
        title=transcript.title,
        protocol=transcript.protocol,
        tags=transcript.tags,
        sender=transcript.sender,
        provider=transcript.provider,
        sources=transcript.sources,
        wire=[mask_credentials(line) for line in _abridged(wire or ["(empty)"])],
        events=_abridged([event_line(event) for event in trial.log.events]),
        requests=_abridged(_request_lines(trial.log)),
        reproduce=command(arguments),
    )


def _request_lines(log: Log) -> list[str]:
    requests = log.requests
    if len(requests) == 1 and log.got_transcript:
        return []
    return [request_line(request) for request in requests]


def _selection(case: Case) -> list[str]:
    arguments = [f"--adapter-case={glob.escape(case.id)}"]
    if case.path and not is_shipped(case.path):
        arguments.insert(0, f"--adapter-corpus={os.path.relpath(case.path)}")
    return arguments


def _abridged(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    half = _MOST_LINES // 2
    return [*lines[:half], f"... {len(lines) - 2 * half} more ...", *lines[-half:]]
