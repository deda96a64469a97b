"""A trial as a report's row: its verdict, with the wire, the events and the requests in words."""

import functools
import glob
import os
from collections.abc import Callable

import msgspec

from llm_conformance import protocols
from llm_conformance.causes.symptoms import inherited_from, symptom_of
from llm_conformance.credentials import mask_credentials
from llm_conformance.model import json_values
from llm_conformance.model.display import printable, shortened
from llm_conformance.model.log import Returned
from llm_conformance.model.modes import HISTORY_MODES, TIMED_MODES
from llm_conformance.model.transcript import Case, Transcript, Wire
from llm_conformance.model.verdict import Violation
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.protocols.differences import PlainStreams
from llm_conformance.reports.behaviour import behaviour_of
from llm_conformance.reports.results import RETRY_HEADING, Charge, Outcome, Result, failing
from llm_conformance.reports.wording import (
    event_line,
    history_lines,
    message_of,
    place_text,
    portable_frame,
    request_line,
)
from llm_conformance.runner import Trial
from llm_conformance.subjects import Subject
from llm_conformance.transcripts import inline
from llm_conformance.transcripts.corpus import Corpus, is_shipped

_MOST_LINES = 60
_LONGEST_FRAME = 400
_LONGEST_ARGUMENT = 30_000  # Windows takes 32,767 characters for a whole command
_PLAIN_CASES = ("plain-text", "plain-reasoning", "one-call", "parallel-calls")
_AWAITED = {"text": "the first text", "cancel": "the cancel", "hang-up": "a hang-up", "end": "the adapter's end"}


def charge_for(violation: Violation, library: str | None = None) -> Charge:
    where = violation.faults[0].where
    return Charge(
        invariant=violation.invariant,
        level=violation.level,
        message=message_of(violation),
        code=violation.code,
        inherited_from=inherited_from(violation, library),
        symptom=symptom_of(violation),
        frame=violation.frame,
        place=place_text(where.place) if where else None,
        answer=where.answer if where else None,
        answer_source=where.source if where else None,
        stack=[portable_frame(frame) for frame in violation.stack],
    )


def result_of(trial: Trial, subject: Subject, strict: bool, charges: list[Charge] | None = None) -> Result:
    """The verdict alone. `charges` are in place of the trial's own."""
    if charges is None:
        charges = [
            msgspec.structs.replace(charge_for(violation, subject.library), did=behaviour_of(violation, trial))
            for violation in trial.verdict.violations
        ]
    outcome: Outcome = "failed" if failing(charges, strict) else "passed"
    return Result(
        adapter=subject.name,
        case=trial.id,
        outcome="error" if trial.error else "skipped" if trial.skipped else outcome,
        violations=charges,
        tolerated=None if failing(charges, strict=False) else trial.verdict.reading,
        reason=trial.error or trial.skipped,
        size=len(protocols.delivery_of(trial.case.transcript).body) if charges else 0,
        title=trial.case.transcript.title,
        sender=trial.case.transcript.sender,
    )


def with_evidence(
    result: Result, trial: Trial, subject: Subject, command: Callable[[list[str]], str], case: Case | None = None
) -> Result:
    """`command` makes a command line of the arguments that select the trial.

    `case` is the trial's as it was written, since a mode may have derived another from it.
    """
    case, transcript = case or trial.case, trial.case.transcript
    has_retried = any(request.taken_for == "retry" for request in trial.log.requests)
    played = transcript if has_retried else msgspec.structs.replace(transcript, retry=None)
    wire = [*wire_evidence(played, with_hold=trial.mode in TIMED_MODES), *_server_result_lines(trial)]
    arguments = [*subject.options, f"--adapter-case={glob.escape(trial.id)}"]
    if result.violations and not failing(result.violations, strict=False):
        arguments.append("--adapter-strict")
    if case.path is None or not is_shipped(case.path):
        text = inline.shareable_text(case.transcript)
        arguments.append(_argument_with_transcript(case, text))
        is_right = result.outcome in ("passed", "skipped") and not result.violations
        file = os.path.relpath(case.path) if case.path else None
        result = msgspec.structs.replace(result, transcript=None if is_right else text, file=file)
    reasons = {reading.name: mask_credentials(reading.why) for reading in transcript.tolerate}
    return msgspec.structs.replace(
        result,
        tolerated_why=reasons.get(trial.verdict.reading or "") if result.outcome != "error" else None,
        title=transcript.title,
        description=mask_credentials(transcript.description),
        protocol=transcript.protocol,
        tags=transcript.tags,
        sender=transcript.sender,
        provider=transcript.provider,
        sources=transcript.sources,
        wire=mask_credentials("\n".join(_abridged(wire))).split("\n"),
        output=mask_credentials("\n".join(_abridged(_output_lines(trial)))).splitlines(),
        events=_abridged([event_line(event) for event in trial.log.events]),
        history=_abridged(_history_lines(trial)),
        requests=_abridged(_request_lines(trial)),
        reproduce=command(arguments),
    )


def wire_evidence(transcript: Transcript, with_hold: bool = True) -> list[str]:
    """All that the replay sends for a transcript, with what sets it apart from a plain stream."""
    lines, hold = _response_lines(transcript.protocol, transcript.wire), transcript.wire.hold
    if hold and with_hold:
        numbered = [index for index, line in enumerate(lines) if line.partition(" ")[0].isdigit()]
        position = numbered[hold.after] if hold.after < len(numbered) else len(lines) - transcript.wire.abort
        lines.insert(position, f"(the replay waits for {_AWAITED[hold.until]})")
    if transcript.retry:
        lines += [RETRY_HEADING, *_response_lines(transcript.protocol, transcript.retry.wire)]
    lines = lines or ["(empty)"]
    if transcript.model:  # libraries treat the models that they know in ways of their own
        lines.append(f"(the model is {printable(transcript.model)})")
    return lines


def _response_lines(protocol_name: str, wire: Wire) -> list[str]:
    protocol = protocols.get(protocol_name)
    return wire_lines(protocol, protocol.delivery(wire), _plain_streams(protocol_name, wire.streamed), mask_credentials)


@functools.cache
def _plain_streams(protocol_name: str, streamed: bool) -> PlainStreams:
    protocol = protocols.get(protocol_name)
    if not streamed:
        return PlainStreams(protocol.non_streamed)
    cases = Corpus().select([f"{protocol_name}/{name}" for name in _PLAIN_CASES])
    return PlainStreams(protocol, [protocols.delivery_of(case.transcript) for case in cases])


def _server_result_lines(trial: Trial) -> list[str]:
    """What the replay adds to a later reply, which a request after that one has to send back."""
    api = protocols.get(trial.case.transcript.protocol).api
    later = [request for request in trial.log.requests if request.taken_for == "next-turn"]
    results = [json_values.compact(result) for request in later[:-1] for result in api.server_results(request.body)]
    if not results:
        return []
    return ["(the next reply begins with the server's result)", *(f"   | {printable(result)}" for result in results)]


def _output_lines(trial: Trial) -> list[str]:
    """A gateway's answer to the first request. The frames that no grammar allows are marked, and shown as sent."""
    returned = trial.log.first_of(Returned)
    if returned is None:
        return []
    protocol, output = protocols.get(returned.protocol), returned.delivery
    if output.headers.get("content-type", "").startswith(protocol.for_body(output).framing.content_type):
        output = msgspec.structs.replace(output, headers={})
    faults = [fault for violation in trial.verdict.violations for fault in violation.faults if fault.about == "output"]
    at_fault = {str(fault.wanted.frame + 1) for fault in faults if fault.wanted.frame is not None}
    lines = []
    for line in wire_lines(protocol, output, None, mask_credentials):
        number, _, rest = line.partition(" ")
        if number in at_fault:
            text = protocol.for_body(output).framing.text(output.frames[int(number) - 1])
            as_sent = mask_credentials(text.decode(errors="backslashreplace"))
            indent = " " * (len(line) - len(rest.lstrip()))
            lines += [f"{number}>{rest}", f"{indent}| {printable(shortened(as_sent.rstrip(), _LONGEST_FRAME))}"]
        else:
            lines.append(line)
    return lines or ["(empty)"]


def _history_lines(trial: Trial) -> list[str]:
    later = [request for request in trial.log.requests if request.taken_for == "next-turn"]
    if trial.mode not in HISTORY_MODES or not later:
        return []
    places = [fault.where for violation in trial.verdict.violations for fault in violation.faults if fault.where]
    request = trial.log.requests[places[0].request] if places else later[-1]
    key = protocols.get(trial.case.transcript.protocol).api.history_key
    marked = [where.place for where in places if where.request == places[0].request]
    on_wire = protocols.delivery_of(trial.case.transcript).body.decode(errors="replace")
    # An input may have an id of its own, spread over several frames.
    return history_lines(request.body, key, marked, f"{on_wire} {trial.case.transcript.expect.tool_calls}")


def _request_lines(trial: Trial) -> list[str]:
    """None where there are only those that the mode asks for."""
    requests = trial.log.requests
    purposes = [request.taken_for for request in requests]
    if purposes[:1] == ["transcript"] and set(purposes[1:]) <= (
        {"next-turn"} if trial.mode in HISTORY_MODES else set()
    ):
        return []
    return [request_line(request) for request in requests]


def _argument_with_transcript(case: Case, text: str | None) -> str:
    """One that no command can hold is named as a file, which the reader saves from the report."""
    name = case.id.partition("/")[2]
    argument = f"{inline.OPTION}={inline.encode(name, text)}" if text else ""
    return argument if 0 < len(argument) <= _LONGEST_ARGUMENT else f"--adapter-corpus={name}.yaml"


def _abridged(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    half = _MOST_LINES // 2
    return [*lines[:half], f"... {len(lines) - 2 * half} more ...", *lines[-half:]]
