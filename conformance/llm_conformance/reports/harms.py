"""The invariants grouped by what they cost an application, and each result as one mark."""

from collections.abc import Iterable
from dataclasses import dataclass

from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import MODES, Mode
from llm_conformance.reports.results import DECLARED, AdapterRecord, Result, failing

HARMS: dict[str, list[str]] = {}
"""The ids of the invariants, by their harm."""
for _rule in RULES.values():
    if _rule.harm:
        HARMS.setdefault(_rule.harm, []).append(_rule.id)


_WRONG_CALLS = RULES["tool-input-whole"].harm


@dataclass(frozen=True)
class Mark:
    name: str
    symbol: str
    label: str
    meaning: str


MARKS = {
    mark.name: mark
    for mark in (
        Mark("passed", "✓", "Clean pass", "It kept every rule."),
        Mark("tolerated", "≈", "Tolerated", "It passed on another reading of the stream that good clients make."),
        Mark("should", "!", "Broke a should", "It passed, but broke a rule that is advice and not a must."),
        Mark("mended", "✓+", "Mended", "It no longer fails. The test is red only until the baseline is updated."),
        Mark("failed", "✗", "Failed", "It broke a rule, or lost a verdict, and no baseline expects that."),
        Mark("known", "(✗)", "Known failure", "It failed as expected by the baseline, the file of known failures."),
        Mark("skipped", "○", "Skipped", "The case does not apply to this library, so it has no verdict."),
        Mark("error", "?", "Error", "The run went wrong, which says nothing about the library."),
    )
}


def harmful_invariants(result: Result) -> set[str]:
    """The broken `must`s, unless nobody is known to send the stream."""
    if result.sender == "guarded":
        return set()
    return {charge.invariant for charge in result.violations if charge.level == "must"}


def harm_counts(results: Iterable[Result], declared: AdapterRecord | None) -> dict[str, int]:
    """For each harm that was tested, the number of cases in which a `must` of that kind is broken."""
    counts: dict[str, int] = {}
    for result in results:
        broken = harmful_invariants(result)
        for harm in tested_harms(result, declared):
            counts[harm] = counts.get(harm, 0) + (not broken.isdisjoint(HARMS[harm]))
    return counts


def tested_harms(result: Result, declared: AdapterRecord | None) -> list[str]:
    """The harms that this result could have been counted for. Zero of any other harm would say nothing."""
    if not has_verdict(result) or result.sender == "guarded":
        return []
    mode, broken = mode_of(result.case), harmful_invariants(result)
    tested = []
    for harm, invariants in HARMS.items():
        is_judged = any(mode in RULES[invariant].modes for invariant in invariants)
        has_occasion = harm != _WRONG_CALLS or _involves_calls(result, declared)
        if (is_judged and has_occasion) or not broken.isdisjoint(invariants):
            tested.append(harm)
    return tested


def _involves_calls(result: Result, declared: AdapterRecord | None) -> bool:
    """Whether the library showed a call, or has tools and met a case about them."""
    if any(event.startswith("Tool") for event in result.events):
        return True
    has_tools = declared is not None and "tools" in declared.features.get(result.protocol, [])
    is_about_calls = any(tag.startswith("tool-") or tag == "fuzz" for tag in result.tags)
    return has_tools and (is_about_calls or mode_of(result.case) == "cancel")


def has_verdict(result: Result) -> bool:
    """A baseline fails a known case that is skipped, and a lost declaration, though nothing was judged."""
    return result.outcome not in ("skipped", "error") and not result.lost and not result.case.startswith(DECLARED)


def mode_of(case_id: str) -> Mode:
    prefix = case_id.partition("/")[0]
    return next((mode for mode in MODES if mode == prefix), "turn")


def mark_of(result: Result) -> Mark:
    if result.outcome == "passed":
        return MARKS["should" if result.violations else "tolerated" if result.tolerated else "passed"]
    if result.stale and not result.regressions():  # its test fails only because it got better
        return MARKS["known" if failing(result.violations, strict=False) else "mended"]
    return MARKS[result.outcome]
