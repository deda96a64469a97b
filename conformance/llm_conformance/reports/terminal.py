"""The summary that ends a run in the terminal: each adapter's counts, and its causes, worst first."""

from collections import Counter

from llm_conformance.model.display import counted, printable
from llm_conformance.reports.causes import causes_of
from llm_conformance.reports.results import OUTCOMES, Cause, Outcome, Report, Result

_MOST_CAUSES = 25
_KINDS_OF_CAUSE: dict[Outcome, str] = {
    "failed": "",
    "known": "in the baseline",
    "passed": "breaking only a should",
}


def summary_lines(report: Report, every_cause: bool = False) -> list[str]:
    lines = []
    for name, library in report.adapters.items():
        results = report.results_of(name)
        heading = f"{name} ({library})" if library.name else name
        lines += [f"{printable(heading)}: {counts(results)}", *_cause_lines(causes_of(results), every_cause)]
        if mended := sum(bool(result.stale) for result in results):
            lines.append(
                f"  The baseline has a fault that is now mended in {counted(mended, 'test')}. "
                "Accept that with --adapter-baseline-update."
            )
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


def _cause_lines(causes: list[Cause], every_cause: bool) -> list[str]:
    """The most pressing kind of cause that there is gets listed, and the others counted."""
    lines: list[str] = []
    unlisted = []
    for outcome, kind in _KINDS_OF_CAUSE.items():
        own = [cause for cause in causes if cause.outcome == outcome]
        listed = own if every_cause else [] if lines else own[:_MOST_CAUSES]
        if listed:
            lines += [f"  {counted(len(own), 'cause')} {kind}".rstrip() + ":", *_table(listed)]
        if len(own) > len(listed):
            unlisted.append(f"{len(own) - len(listed)} {'more' if listed else kind}")
    return [*lines, f"  Not listed without -v: {' and '.join(unlisted)}."] if unlisted else lines


def _table(causes: list[Cause]) -> list[str]:
    width = max(len(cause.invariant) for cause in causes)
    id_width = max(len(cause.id) for cause in causes)  # in a report of format 1, an id is an invariant
    lines = []
    for cause in causes:
        origin = f", raised in {cause.inherited_from}" if cause.inherited_from else ""
        reach = counted(cause.reach, "test")
        line = f"    {cause.id:<{id_width}} {reach:>9}  {cause.invariant:<{width}}  {cause.cases[0]}{origin}"
        lines.append(printable(line))
    return lines
