"""The short report, for a pull request or a job summary: what broke, by cause, and apart from that what was mended."""

import re

from llm_conformance.model.display import counted, printable, shortened
from llm_conformance.reports.causes import cause_id, causes_of
from llm_conformance.reports.harms import HARMS, harm_counts
from llm_conformance.reports.results import Cause, Report, Result
from llm_conformance.reports.terminal import counts

TITLE = "LLM stream conformance"

_MOST_ENTRIES = 25
_MOST_OTHER_CASES = 8
_LONGEST_DETAIL = 300

_Entry = list[str]


def markdown(report: Report) -> str:
    results = {(result.adapter, result.case): result for result in report.results}
    causes = causes_of(report.results)
    has_baseline = any(
        result.outcome == "known" or result.baseline_notes() or any(charge.known for charge in result.violations)
        for result in report.results
    )
    broken = [_cause_in_full(cause, results) for cause in causes if cause.outcome == "failed"]
    broken += [_test(result, result.lost) for result in report.results if result.lost]
    errors = [_test(result, result.reason) for result in report.results if result.outcome == "error"]
    fixed = [_test_mended(result) for result in report.results if result.stale]
    known = [[_cause_line(cause)] for cause in causes if cause.outcome == "known"]

    lines = [f"## {TITLE}", ""]
    if report.partial:
        lines += [f"**Partial report:** {_code(report.partial)}", ""]
    lines += _table(report)
    lines += _section("Regressions" if has_baseline else "Failures", broken)
    lines += _section("Errors", errors)
    lines += _section("Fixed", fixed, "Take these out of the baseline with `--adapter-baseline-update`.")
    lines += _section("In the baseline", known)
    return "\n".join(lines) + "\n"


def _table(report: Report) -> list[str]:
    rows = [["Adapter", "Library", "Cases", *HARMS], ["---"] * 3 + ["---:"] * len(HARMS)]
    for name, library in report.adapters.items():
        results = report.results_of(name)
        names = [_code(text).replace("|", "\\|") for text in (name, str(library))]
        harms = harm_counts(results, report.declarations.get(name))
        rows.append([*names, counts(results), *(str(harms.get(harm, "\N{EN DASH}")) for harm in HARMS)])
    return [f"| {' | '.join(row)} |" for row in rows]


def _section(title: str, entries: list[_Entry], advice: str = "") -> list[str]:
    if not entries:
        return []
    lines = ["", f"### {title}", "", *([advice, ""] if advice else [])]
    lines += [line for entry in entries[:_MOST_ENTRIES] for line in entry]
    if len(entries) > _MOST_ENTRIES:
        lines += ["", f"There are {len(entries) - _MOST_ENTRIES} more. The HTML and JSON reports have them all."]
    return lines


def _cause_line(cause: Cause) -> str:
    line = f"- **{cause.harm or 'Minor'}** in {_code(cause.adapter)}: {_code(cause.cases[0])}"
    line += f" and {counted(cause.reach - 1, 'other test')}" if cause.reach > 1 else ""
    return f"{line}, cause {_code(cause.id)}"


def _cause_in_full(cause: Cause, results: dict[tuple[str, str], Result]) -> _Entry:
    result = results[cause.adapter, cause.cases[0]]
    charges = [charge for charge in result.violations if cause_id(charge) == cause.id]
    details = [*map(str, charges), *result.change_notes()]
    lines = [_cause_line(cause), *(f"  - {_code(shortened(detail, _LONGEST_DETAIL))}" for detail in details)]
    if cause.inherited_from:
        lines.append(f"  - Inherited: it is raised inside {_code(cause.inherited_from)}, so report it there.")
    if others := cause.cases[1 : cause.reach]:
        more = [f"and {len(others) - _MOST_OTHER_CASES} more"] if len(others) > _MOST_OTHER_CASES else []
        lines.append(f"  - Also: {', '.join([*map(_code, others[:_MOST_OTHER_CASES]), *more])}")
    command = result.reproduce if result.changed else charges[0].reproduce or result.reproduce
    return [*lines, f"  - Reproduce: {_code(command)}"] if command else lines


def _test(result: Result, detail: str | None) -> _Entry:
    lines = [f"- {_code(result.adapter)} on {_code(result.case)}"]
    lines.append(f"  - {_code(shortened(detail or '', _LONGEST_DETAIL))}")
    return [*lines, f"  - Reproduce: {_code(result.reproduce)}"] if result.reproduce else lines


def _test_mended(result: Result) -> _Entry:
    return [f"- {_code(result.adapter)} on {_code(result.case)} keeps {', '.join(map(_code, result.stale))}"]


def _code(text: str) -> str:
    """A code span, the one place where no dialect finds markup, links or mentions."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if len(fence) > 1 else ""
    return f"{fence}{padding}{printable(text)}{padding}{fence}" if text else ""
