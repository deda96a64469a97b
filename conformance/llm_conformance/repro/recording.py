"""Finds the test that a name stands for, replays it, and keeps what the replay answered to each request."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.judge.eligibility import why_no_conversation
from llm_conformance.judge.observation import Observation
from llm_conformance.model.adapter import MODES, Declaration, Mode
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Failure
from llm_conformance.model.log import CHUNKS, Log, NoVerdict
from llm_conformance.model.modes import HISTORY_MODES, TIMED_MODES, id_in_mode, modes_of
from llm_conformance.model.script import Script
from llm_conformance.model.transcript import Case, Transcript
from llm_conformance.model.verdict import Violation
from llm_conformance.replay.router import Answer, Router
from llm_conformance.repro import NoScript
from llm_conformance.runner import Runner, Trial
from llm_conformance.subjects import Subject
from llm_conformance.transcripts.corpus import SUFFIXES, Corpus
from llm_conformance.transcripts.loader import load_case

_REPLAYS_TO_SHRINK = 50


@dataclass(frozen=True)
class Exchange:
    """A request and its answer. `target` is the path and the query, below the base URL."""

    method: str
    target: str
    answer: Answer


class _KeepingRouter(Router):
    def __init__(self, script: Script) -> None:
        super().__init__(script)
        self.exchanges: list[Exchange] = []

    def route(self, method: str, target: str, body: bytes) -> Answer:
        answer = super().route(method, target, body)
        self.exchanges.append(Exchange(method, target, answer))
        return answer


@dataclass(frozen=True, kw_only=True)
class Recording:
    """One test of one subject, with all that a script needs to play it again."""

    test_id: str
    subject: Subject
    trial: Trial
    violation: Violation | None
    """The one to reproduce. None for a test that passes."""
    script: Script
    exchanges: list[Exchange]
    """Empty for an adapter that reads `request.chunks()`."""
    reply: Delivery
    """The transcript, in the form that the library asked for."""
    plain: Delivery
    """An ordinary turn, in that form."""
    reads_a_plain_turn: bool
    again: Log | None
    """Another replay of a history, which shows the ids that the library makes up."""
    timeout: float

    @property
    def declared(self) -> Declaration:
        return self.subject.protocols[self.script.protocol]

    @property
    def transcript(self) -> Transcript:
        """The one that was judged, which after a retry is the retry's."""
        transcript = self.trial.case.transcript
        if transcript.retry and any(request.taken_for == "retry" for request in self.trial.log.requests):
            return replace(transcript, wire=transcript.retry.wire, expect=transcript.retry.expect, tolerate=[])
        return transcript

    @property
    def uses_chunks(self) -> bool:
        return any(request.method == CHUNKS for request in self.trial.log.requests)

    def observed(self, log: Log | None = None) -> Observation:
        """The trial's log or another, beside what the wire says."""
        transcript = self.transcript
        return Observation(log or self.trial.log, self.declared, transcript, transcript.expect, self.trial.mode)


def record(subject: Subject, name: str, corpus: Corpus, invariant: str | None, timeout: float) -> Recording:
    """`name` is a test's id or a transcript's path. Without `invariant`, the fault is the worst broken `must`."""
    routers: list[_KeepingRouter] = []

    def keeping_router(script: Script) -> Router:
        routers.append(_KeepingRouter(script))
        return routers[-1]

    with Runner(timeout, keeping_router) as runner:
        if name.startswith("fuzz/") and Path(name).suffix.lower() not in SUFFIXES:
            case, mode, invariant = _fuzzed_case(subject, name, corpus, invariant, runner)
            test_id = name
        else:
            case, mode = _named_case(name, corpus)
            test_id = id_in_mode(case.id, mode)
        _check_declared(subject, case.transcript.protocol, mode)

        routers.clear()
        trial = runner.try_case(subject, case, mode=mode)
        if trial.skipped:
            raise NoScript(f"{test_id} is skipped for {subject.name}, since {trial.skipped}")
        if trial.error:
            last_words = "".join(f"Its log ends with: {line}" for line in subject.log_lines()[-1:])
            raise NoScript(f"{test_id} has no verdict for {subject.name}, since {trial.error}", last_words)
        script, exchanges = routers[0].script, routers[0].exchanges
        violation = _chosen_violation(trial, invariant)
        if mode in HISTORY_MODES and why_no_conversation(trial.log, script.protocol, mode) and not subject.is_gateway:
            _check_it_can_loop(subject, script.protocol, mode, corpus, runner)

        reply, plain = _reply_and_plain_turn(routers[0])
        control = runner.replay(subject, replace(script, delivery=plain, retry=None, text="", fails=False, error=None))
        if violation is None and _has_failed(trial.log) and _has_failed(control):
            raise NoScript(f"{test_id} proves nothing, since {subject.name} fails on an ordinary turn too")
        is_about_history = violation is not None and any(fault.where for fault in violation.faults)
        return Recording(
            test_id=test_id,
            subject=subject,
            trial=trial,
            violation=violation,
            script=script,
            exchanges=exchanges,
            reply=reply,
            plain=plain,
            reads_a_plain_turn=_is_uneventful(control),
            again=runner.replay(subject, script) if is_about_history else None,
            timeout=timeout,
        )


def _named_case(name: str, corpus: Corpus) -> tuple[Case, Mode]:
    """A transcript's path with no mode before it stands for the first mode that it runs in."""
    prefix, _, rest = name.partition("/")
    given = None if Path(name).is_file() else next((mode for mode in MODES if mode == prefix), None)
    name = rest if given else name
    case = load_case(Path(name)) if Path(name).suffix.lower() in SUFFIXES else corpus.get(name)
    modes = modes_of(case.transcript)
    if given and given not in modes:
        raise UserError(f"{case.id} does not run in the mode {given}", f"Its modes: {', '.join(modes)}.")
    return case, given or ("turn" if "turn" in modes else modes[0])


def _check_declared(subject: Subject, protocol: str, mode: Mode) -> None:
    if mode in TIMED_MODES:
        raise NoScript(
            f"the mode {mode} is judged on timing, which needs the suite's own replay",
            "Report it with the command under Reproduce in its failure.",
        )
    if protocol not in subject.protocols:
        message = f"the adapter {subject.name} does not speak {protocol}"
        raise UserError(message, f"It declares {', '.join(subject.protocols)}.")
    if mode != "turn" and mode not in subject.features[protocol]:
        raise UserError(f"the adapter {subject.name} does not declare {mode} on {protocol}", "Add it to its features.")


def _check_it_can_loop(subject: Subject, protocol: str, mode: Mode, corpus: Corpus, runner: Runner) -> None:
    """An adapter that never lets its library send would bring a charge of silence on it."""
    control = f"{protocol}/{'one-call' if mode == 'loop' else 'plain-text'}"
    lack = why_no_conversation(runner.try_case(subject, corpus.get(control), mode=mode).log, protocol, mode)
    if lack:
        raise NoScript(f"the test proves nothing, since in {mode} the adapter {lack} after {control}")


def _fuzzed_case(
    subject: Subject, name: str, corpus: Corpus, invariant: str | None, runner: Runner
) -> tuple[Case, Mode, str | None]:
    """The smallest stream of the property's fixed deliveries that shows the fault, with its mode and invariant."""
    from llm_conformance.fuzz.properties import PROPERTIES
    from llm_conformance.fuzz.samples import StreamBuilder
    from llm_conformance.fuzz.search import AdapterError, SampleRunner, Search
    from llm_conformance.fuzz.triage import Triage

    protocol, _, property_name = name.removeprefix("fuzz/").partition("/")
    if protocol not in protocols.NAMES or property_name not in PROPERTIES:
        hint = f"Its id is fuzz/<protocol>/<property>. Properties: {', '.join(PROPERTIES)}."
        raise UserError(f"there is no fuzz test {name}", hint)
    _check_declared(subject, protocol, "turn")
    declared, fuzzed = subject.protocols[protocol], PROPERTIES[property_name]
    if missing := fuzzed.needs - declared.features:
        raise UserError(f"the adapter {subject.name} does not declare {', '.join(sorted(missing))} on {protocol}")

    def try_case(case: Case, uncut: Trial | None) -> Trial:
        return runner.try_case(subject, case, uncut.log if uncut else None, modes_of(case.transcript)[0])

    builder = StreamBuilder(protocols.get(protocol), declared.features, declared.scope, corpus)
    search = Search(SampleRunner(builder, try_case), fuzzed)
    try:
        for finding in search.run():
            found = finding.violation
            if found.invariant == invariant or (invariant is None and found.level == "must"):
                trial = Triage(search, _REPLAYS_TO_SHRINK).shrink_and_confirm(finding).trial
                return trial.case, trial.mode, found.invariant
    except AdapterError as error:
        raise NoScript(f"{name} has no verdict for {subject.name}, since {error.trial.error}") from None
    if search.last_judged is None:
        raise NoScript(f"{name} is skipped for {subject.name}")
    return search.last_judged.case, search.last_judged.mode, invariant


def _chosen_violation(trial: Trial, invariant: str | None) -> Violation | None:
    violations = trial.verdict.violations
    if invariant:
        return next((violation for violation in violations if violation.invariant == invariant), None)
    return next((violation for violation in violations if violation.level == "must"), None)


def _reply_and_plain_turn(router: _KeepingRouter) -> tuple[Delivery, Delivery]:
    turns = [exchange for exchange in router.exchanges if exchange.answer.taken_for == "transcript"]
    target = turns[0].target if turns else router.protocol.path
    body: dict[str, Any] = turns[0].answer.body if turns else {}
    return router.transcript(target, body).delivery, router.plain_turn("closing0", target, body)


def _has_failed(log: Log) -> bool:
    return any(isinstance(event, Failure) for event in log.events)


def _is_uneventful(log: Log) -> bool:
    return log.got_transcript and not (_has_failed(log) or log.overran or log.exited or log.first_of(NoVerdict))
