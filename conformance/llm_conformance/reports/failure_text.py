"""A failure as a person reads it: the charge, the evidence, the source and the command."""

import itertools

from llm_conformance.model.display import printable
from llm_conformance.model.verdict import Violation
from llm_conformance.reports.results import Result

_COLUMN = 48
_WIDEST_COLUMN = 72


def failure_text(result: Result) -> str:
    charges = [f"error: {result.reason}."] if result.outcome == "error" else []
    charges += [charge(violation) for violation in result.violations if not violation.elsewhere]
    charges += [
        f"{entry} is in the baseline, but no longer fails. Remove it with --adapter-baseline-update."
        for entry in result.stale
    ]
    label = f"Seen at {result.provider}" if result.provider else "Source"
    origin = [f"{label}: {source}" for source in result.sources]
    origin += [f"Saved: {result.saved}"] if result.saved else []
    paragraphs = [
        [f"{result.case}: {result.title}"],
        charges,
        side_by_side(["wire", *result.wire], ["adapter", *result.events]),
        [*origin, f"Reproduce: {result.reproduce}"],
    ]
    if others := [violation for violation in result.violations if violation.elsewhere]:
        paragraphs.append(["On other streams:", *(line for violation in others for line in _aside(violation))])
    return "\n\n".join("\n".join(map(printable, lines)) for lines in paragraphs)


def charge(violation: Violation) -> str:
    level = "" if violation.level == "must" else " (should)"
    return f"{violation.key}{level}: {violation.message}"


def _aside(violation: Violation) -> list[str]:
    return [charge(violation), f"  Saved: {violation.saved}" if violation.saved else "  It is in the baseline."]


def side_by_side(left: list[str], right: list[str]) -> list[str]:
    """Two columns. A line too long for the left one goes on below."""
    width = min(max(_COLUMN, *map(len, left)), _WIDEST_COLUMN)
    folded = [part for line in left for part in _folded(line, width)]
    return [f"{one:<{width}}  {other}".rstrip() for one, other in itertools.zip_longest(folded, right, fillvalue="")]


def _folded(line: str, width: int) -> list[str]:
    indent = 5
    rest = range(width, len(line), width - indent)
    return [line[:width], *(" " * indent + line[start : start + width - indent] for start in rest)]
