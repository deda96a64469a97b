"""Applies every invariant, on each reading that a transcript allows."""

from collections.abc import Callable, Iterable, Iterator

from llm_conformance.judge import calls, content, endings
from llm_conformance.judge.observation import Observation, observe
from llm_conformance.judge.splits import split_invariant
from llm_conformance.model.trace import Trace
from llm_conformance.model.transcript import Expect, Transcript
from llm_conformance.model.verdict import INVARIANTS, Verdict, Violation

_RULES: dict[str, Callable[[Observation, Expect], Iterator[str]]] = {
    "tool-input-whole": calls.tool_input_whole,
    "tool-runs-once": calls.tool_runs_once,
    "tool-not-lost": calls.tool_not_lost,
    "text-kept": content.text_kept,
    "reasoning-kept": content.reasoning_kept,
    "usage-kept": content.usage_kept,
    "honest-ending": endings.honest_ending,
    "survives": endings.survives,
    "one-ending": endings.one_ending,
    "terminates": endings.terminates,
    "ending-explained": endings.ending_explained,
    "tool-lifecycle": calls.tool_lifecycle,
}
# An adapter that was stopped never got to its ending, so it answers only for that and for the tools that it ran.
_RULES_WHEN_STOPPED = ("tool-input-whole", "tool-runs-once", "terminates")
_MOST_MESSAGES = 4


def judge(transcript: Transcript, features: Iterable[str], trace: Trace, uncut: Trace | None = None) -> Verdict:
    """`uncut` is the trace of the same stream without its cuts, if it has any.

    A tolerated reading counts only if it clears the adapter of something and charges it with no other `must`.
    """
    expect = transcript.expect
    broken, reading = _broken(observe(trace, features, expect), expect), None
    musts = _musts(broken)
    for tolerated in transcript.tolerate if broken else []:
        other = tolerated.over(expect)
        rival = _broken(observe(trace, features, other), other)
        if _musts(rival) <= musts and _weight(rival) < _weight(broken):
            broken, reading = rival, tolerated.name

    if uncut and not (trace.overran or uncut.overran):
        differences = split_invariant(observe(trace, features, expect), observe(uncut, features, expect), expect)
        if message := _joined(differences):
            broken["split-invariant"] = message
    # That a stream is rare excuses nothing in an adapter which hung or exited before asking for it.
    lowered = transcript.level == "should" and trace.contact is not None
    violations = [
        Violation(name, "should" if lowered else level, broken[name])
        for name, level in INVARIANTS.items()
        if name in broken
    ]
    return Verdict(violations, reading)


def _broken(seen: Observation, expect: Expect) -> dict[str, str]:
    names = _RULES_WHEN_STOPPED if seen.trace.overran else _RULES
    return {name: message for name in names if (message := _joined(_RULES[name](seen, expect)))}


def _joined(messages: Iterator[str]) -> str:
    distinct = list(dict.fromkeys(messages))
    more = [f"and {len(distinct) - _MOST_MESSAGES} more"] if len(distinct) > _MOST_MESSAGES else []
    return "; ".join(distinct[:_MOST_MESSAGES] + more)


def _musts(broken: dict[str, str]) -> set[str]:
    return {name for name in broken if INVARIANTS[name] == "must"}


def _weight(broken: dict[str, str]) -> tuple[int, int]:
    """While a `must` stays broken, clearing a `should` is no reason to word it against another reading."""
    musts = len(_musts(broken))
    return musts, 0 if musts else len(broken)
