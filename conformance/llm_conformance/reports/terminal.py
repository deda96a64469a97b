"""The summary that ends a run in the terminal."""

import itertools
from collections import Counter

from llm_conformance.judge.rules import RULES
from llm_conformance.model.display import printable
from llm_conformance.reports.results import OUTCOMES, Report, Result


def summary_lines(report: Report) -> list[str]:
    """For each adapter, its counts and the invariants that it broke, worst first."""
    lines = []
    for name, library in report.adapters.items():
        results = report.results_of(name)
        heading = f"{name} ({library})" if library.name else name
        lines += [f"{printable(heading)}: {counts(results)}", *_broken_invariants(results)]
    if report.partial:
        lines.append(printable(f"These results are partial: {report.partial}."))
    return lines


def counts(results: list[Result]) -> str:
    found = Counter(result.outcome for result in results)
    words = {outcome: f"{found[outcome]} {outcome}" for outcome in OUTCOMES if found[outcome] or outcome != "error"}
    tolerated = sum(result.outcome == "passed" and result.tolerated is not None for result in results)
    if tolerated:
        words["passed"] += f" ({tolerated} on a tolerated reading)"
    return ", ".join(words.values())


def _broken_invariants(results: list[Result]) -> list[str]:
    cases: Counter[tuple[str, str]] = Counter()
    for result in results:
        cases.update({(charge.level, charge.invariant) for charge in result.violations})
    lines = []
    for level, invariant in itertools.product(("must", "should"), RULES):
        if count := cases[level, invariant]:
            lines.append(f"  {invariant:<18}{level:<8}{count} {'case' if count == 1 else 'cases'}")
    return lines
