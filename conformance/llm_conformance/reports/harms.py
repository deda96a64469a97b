"""The invariants grouped by what they cost an application, and each result as one mark."""

from collections.abc import Iterable
from dataclasses import dataclass

from llm_conformance.judge.rules import RULES
from llm_conformance.reports.results import Result

HARMS: dict[str, list[str]] = {}
"""The ids of the invariants, by their harm."""
for _rule in RULES.values():
    if _rule.harm:
        HARMS.setdefault(_rule.harm, []).append(_rule.id)


@dataclass(frozen=True)
class Mark:
    name: str
    symbol: str
    meaning: str


MARKS = {
    mark.name: mark
    for mark in (
        Mark("passed", "✓", "passed"),
        Mark("tolerated", "≈", "passed on a tolerated reading"),
        Mark("should", "!", "passed, but broke a should"),
        Mark("failed", "✗", "failed"),
        Mark("known", "(✗)", "failed, as the baseline knows"),
        Mark("skipped", "○", "skipped"),
        Mark("error", "?", "error of the run"),
    )
}


def harmful_invariants(result: Result) -> set[str]:
    """The broken `must`s, unless nobody is known to send the stream."""
    if result.sender == "guarded":
        return set()
    return {charge.invariant for charge in result.violations if charge.level == "must"}


def harm_counts(results: Iterable[Result]) -> dict[str, int]:
    """For each harm, the number of cases in which a `must` of that kind is broken."""
    broken = [harmful_invariants(result) for result in results]
    return {harm: sum(not names.isdisjoint(invariants) for names in broken) for harm, invariants in HARMS.items()}


def mark_of(result: Result) -> Mark:
    if result.outcome != "passed":
        return MARKS[result.outcome]
    return MARKS["should" if result.violations else "tolerated" if result.tolerated else "passed"]
