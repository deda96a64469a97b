"""Applies every rule, on each reading that a transcript allows."""

from collections.abc import Collection

from llm_conformance.judge.frames import FrameFinder
from llm_conformance.judge.observation import Observation
from llm_conformance.judge.rules import RULES
from llm_conformance.model.log import Log
from llm_conformance.model.transcript import Expect, Transcript
from llm_conformance.model.verdict import Fault, Verdict, Violation

_Broken = dict[str, list[Fault]]
"""The faults, by the id of their rule."""


def judge(transcript: Transcript, features: Collection[str], log: Log, uncut: Log | None = None) -> Verdict:
    """`uncut` is the log of the same stream without its cuts, if it has any."""
    broken, expect, reading = _closest_reading(transcript, features, log)
    if uncut:
        broken = _broken(Observation(log, features, expect, uncut))
    # That a stream is rare excuses nothing in an adapter which hung or exited before asking for it.
    lowered = transcript.level == "should" and log.got_transcript
    frames = FrameFinder(transcript)
    violations = []
    for invariant, faults in broken.items():
        is_about_failure = any(fault.about == "failure" for fault in faults)
        violation = Violation(
            invariant=invariant,
            level="should" if lowered else RULES[invariant].level,
            faults=faults,
            frame=frames.frame_of(faults[0]),
            stack=log.raised.stack if log.raised and is_about_failure else [],
        )
        violations.append(violation)
    return Verdict(violations, reading)


def _closest_reading(transcript: Transcript, features: Collection[str], log: Log) -> tuple[_Broken, Expect, str | None]:
    """A tolerated reading counts only if it clears the adapter of something and charges it with no other `must`."""
    expect, name = transcript.expect, None
    broken = _broken(Observation(log, features, expect))
    musts = _musts(broken)
    for tolerated in transcript.tolerate if broken else []:
        other = tolerated.over(transcript.expect)
        broken_on_other = _broken(Observation(log, features, other))
        if _musts(broken_on_other) <= musts and _weight(broken_on_other) < _weight(broken):
            broken, expect, name = broken_on_other, other, tolerated.name
    return broken, expect, name


def _broken(seen: Observation) -> _Broken:
    was_stopped = seen.log.overran is not None
    broken = {}
    for rule in RULES.values():
        faults = list(rule.check(seen)) if rule.holds_when_stopped or not was_stopped else []
        if faults:
            broken[rule.id] = faults
    return broken


def _musts(broken: _Broken) -> set[str]:
    return {invariant for invariant in broken if RULES[invariant].level == "must"}


def _weight(broken: _Broken) -> tuple[int, int]:
    """While a `must` stays broken, clearing a `should` is no reason to word it against another reading."""
    musts = len(_musts(broken))
    return musts, 0 if musts else len(broken)
