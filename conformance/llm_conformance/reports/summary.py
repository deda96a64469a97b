"""The lines that end a run: for each adapter, its counts and the invariants that it broke, worst first."""

from collections import Counter

from llm_conformance.model.display import printable
from llm_conformance.model.verdict import INVARIANTS
from llm_conformance.reports.results import OUTCOMES, Report, Result


def summary_lines(report: Report) -> list[str]:
    lines = []
    for name, library in report.adapters.items():
        results = [result for result in report.results if result.adapter == name]
        heading = f"{name} ({library})" if library.name else name
        lines += [f"{printable(heading)}: {counts(results)}", *_broken(results)]
    return lines


def counts(results: list[Result]) -> str:
    found = Counter(result.outcome for result in results)
    words = {outcome: f"{found[outcome]} {outcome}" for outcome in OUTCOMES if found[outcome] or outcome != "error"}
    if tolerated := sum(result.outcome == "passed" and result.tolerated is not None for result in results):
        words["passed"] += f" ({tolerated} on a tolerated reading)"
    return ", ".join(words.values())


def _broken(results: list[Result]) -> list[str]:
    cases = Counter(
        broken for result in results for broken in {(found.level, found.invariant) for found in result.violations}
    )
    return [
        f"  {invariant:<18}{level:<8}{count} {'case' if count == 1 else 'cases'}"
        for level in ("must", "should")
        for invariant in INVARIANTS
        if (count := cases[level, invariant])
    ]
