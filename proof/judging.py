"""Decides whether a release is red or green on a case. Anything doubtful is neither."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from llm_conformance.judge.rules import RULES
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.reports.results import Result

_PLAIN_CASES = ("plain-text", "plain-reasoning", "one-call", "parallel-calls")


@dataclass(frozen=True)
class Side:
    colour: Literal["red", "green", "neither"]
    detail: str = ""
    is_should: bool = False
    """Whether a red release breaks only a `should`, as on a stream outside its scope, or a loss that is accepted."""


def controls(case: str) -> list[str]:
    """The plain cases of the same protocol: a turn and two loops, for a case that is judged on its history.

    A release that fails one is badly installed or badly driven.
    """
    *mode, protocol, _ = case.split("/")
    if mode and mode[0] in HISTORY_MODES:
        return [f"{protocol}/plain-text", f"loop/{protocol}/one-call", f"loop/{protocol}/parallel-calls"]
    return [f"{protocol}/{name}" for name in _PLAIN_CASES]


def side_of(results: Mapping[str, Result], case: str, invariant: str) -> Side:
    for control in controls(case):
        if control not in results or results[control].outcome != "passed":
            return Side("neither", f"the plain case {_account(results, control)}")
    result = results.get(case)
    if result and result.outcome in ("passed", "failed"):
        for violation in result.violations:
            if violation.invariant == invariant:
                return Side("red", violation.message, is_should=violation.level == "should")
        # Outside the adapter's scope every case passes, so only the rules that it breaks tell whether it was mended.
        breaks_a_must_rule = any(RULES[violation.invariant].level == "must" for violation in result.violations)
        if result.outcome == "passed" and not breaks_a_must_rule:
            return Side("green", f"on the tolerated reading {result.tolerated}" if result.tolerated else "")
    return Side("neither", _account(results, case))


def flips(before: Side, after: Side) -> bool:
    return (before.colour, after.colour) == ("red", "green")


def _account(results: Mapping[str, Result], case: str) -> str:
    if not (result := results.get(case)):
        return f"{case} did not run"
    causes = "; ".join(f"{violation.invariant}: {violation.message}" for violation in result.violations)
    return f"{case}: {result.outcome}: {result.reason or causes}"
