"""The short report, for a pull request or a job summary."""

import re

from llm_conformance.model.display import printable, shortened
from llm_conformance.reports.harms import HARMS, harm_counts
from llm_conformance.reports.results import Report, Result
from llm_conformance.reports.terminal import counts

_MOST_FAILURES = 25


def markdown(report: Report) -> str:
    rows = [["Adapter", "Library", "Cases", *HARMS], ["---"] * 3 + ["---:"] * len(HARMS)]
    for name, library in report.adapters.items():
        results = [result for result in report.results if result.adapter == name]
        names = [_code(text).replace("|", "\\|") for text in (name, str(library))]
        rows.append([*names, counts(results), *map(str, harm_counts(results).values())])
    lines = ["## LLM stream conformance", "", *(f"| {' | '.join(row)} |" for row in rows)]

    failures = [result for result in report.results if result.outcome in ("failed", "error")]
    if failures:
        lines += ["", "### Failures", ""]
        lines += [line for result in failures[:_MOST_FAILURES] for line in _failure(result)]
    if len(failures) > _MOST_FAILURES:
        lines += ["", f"There are {len(failures) - _MOST_FAILURES} more. The HTML and JSON reports have them all."]
    return "\n".join(lines) + "\n"


def _failure(result: Result) -> list[str]:
    details = [str(charge) for charge in result.violations]
    details += result.baseline_notes()
    details += [f"error: {result.reason}"] if result.outcome == "error" else []
    lines = [f"- {_code(result.adapter)} on {_code(result.case)}"]
    lines += [f"  - {_code(shortened(detail, 300))}" for detail in details]
    return [*lines, f"  - Reproduce: {_code(result.reproduce)}"] if result.reproduce else lines


def _code(text: str) -> str:
    """A code span, the one place where no dialect finds markup, links or mentions."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if len(fence) > 1 else ""
    return f"{fence}{padding}{printable(text)}{padding}{fence}" if text else ""
