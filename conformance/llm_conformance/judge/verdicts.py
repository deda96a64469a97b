"""Applies every rule, on each reading that a transcript allows."""

from msgspec.structs import replace

from llm_conformance.judge import gateways
from llm_conformance.judge.frames import FrameFinder
from llm_conformance.judge.observation import Observation
from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import Declaration, Mode
from llm_conformance.model.log import Log
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.transcript import Expect, Transcript
from llm_conformance.model.verdict import Fault, Verdict, Violation

_Broken = dict[str, list[Fault]]
"""The faults, by the id of their rule."""


def judge(
    transcript: Transcript, declared: Declaration, log: Log, uncut: Log | None = None, mode: Mode = "turn"
) -> Verdict:
    """`uncut` is the log of the same stream without its cuts, if it has any."""
    if transcript.retry and any(request.taken_for == "retry" for request in log.requests):
        transcript = replace(transcript, wire=transcript.retry.wire, expect=transcript.retry.expect, tolerate=[])
    frames = FrameFinder(transcript)
    if declared.speaks:
        log = gateways.fairly_read(log, transcript, mode)
        uncut = uncut and gateways.fairly_read(uncut, transcript, mode)
        transcript = gateways.as_owed(transcript, declared, log)
    broken, expect, reading = _closest_reading(transcript, declared, log, mode)
    if uncut:
        broken = _broken(Observation(log, declared, transcript, expect, mode, uncut))
    # That a stream is rare excuses nothing in an adapter which hung or exited before asking for it.
    lowered = log.got_transcript and not _is_in_scope(transcript, declared)
    musts = _musts(broken)
    violations = []
    for invariant, faults in broken.items():
        faults = _without_repeats(faults)
        is_about_failure = any(fault.about == "failure" for fault in faults)
        frame = frames.frame_of(faults[0])
        violation = Violation(
            invariant=invariant,
            level="must" if invariant in musts and not lowered else "should",
            faults=faults,
            frame=frame,
            is_after_ending=frames.is_after_ending(frame),
            is_agent=declared.view == "agent" or mode in (*HISTORY_MODES, "cancel"),
            is_gateway=declared.speaks is not None,
            stack=log.raised.stack if log.raised and is_about_failure else [],
            packages=log.raised.packages if log.raised and is_about_failure else [],
        )
        violations.append(violation)
    return Verdict(violations, None if "no-crash" in broken else reading)  # no reading tolerates a crash


def _without_repeats(faults: list[Fault]) -> list[Fault]:
    """A history's fault is in every later request too. Only the first request that has any is charged."""
    first = min((fault.where.request for fault in faults if fault.where), default=None)
    kept = [fault for fault in faults if not fault.where or fault.where.request == first]
    serious = [fault for fault in faults if not fault.is_minor]
    return kept if not serious or any(not fault.is_minor for fault in kept) else serious


def _is_in_scope(transcript: Transcript, declared: Declaration) -> bool:
    """Whether the library must cope with whoever sends this stream."""
    if transcript.sender in ("compatible", "guarded"):
        return declared.scope != "vendor"
    return transcript.level == "must"


def _closest_reading(
    transcript: Transcript, declared: Declaration, log: Log, mode: Mode
) -> tuple[_Broken, Expect, str | None]:
    """A tolerated reading counts only if it clears the adapter of something and charges it with no other `must`."""
    expect, name = transcript.expect, None
    broken = _broken(Observation(log, declared, transcript, expect, mode))
    musts = _musts(broken)
    for tolerated in transcript.tolerate if broken else []:
        other = tolerated.over(transcript.expect)
        seen = Observation(log, declared, transcript, other, mode)
        if seen.is_optional_and_rejected and not seen.failures:  # it would only blame the provider for an error
            continue
        broken_on_other = _broken(seen)
        if _musts(broken_on_other) <= musts and _weight(broken_on_other) < _weight(broken):
            broken, expect, name = broken_on_other, other, tolerated.name
    return broken, expect, name


def _broken(seen: Observation) -> _Broken:
    was_stopped = seen.log.overran is not None
    broken = {}
    for rule in RULES.values():
        applies = seen.mode in rule.modes and (rule.holds_when_stopped or not was_stopped)
        if applies and (faults := list(rule.check(seen))):
            broken[rule.id] = faults
    return broken


def _musts(broken: _Broken) -> set[str]:
    serious = {invariant for invariant, faults in broken.items() if not all(fault.is_minor for fault in faults)}
    return {invariant for invariant in serious if RULES[invariant].level == "must"}


def _weight(broken: _Broken) -> tuple[int, int]:
    """While a `must` stays broken, clearing a `should` is no reason to word it against another reading."""
    musts = len(_musts(broken))
    return musts, 0 if musts else len(broken)
