"""What differs between two runs. Invariants are compared, not outcomes, so a baseline hides nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from llm_conformance.model.display import printable
from llm_conformance.reports.results import Report, Result


@dataclass
class Changes:
    """One adapter's changes, a line each."""

    heading: str
    broke: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)
    newly_judged: list[str] = field(default_factory=list)
    no_longer_judged: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield printable(f"{self.heading}: {len(self.fixed)} fixed, {len(self.broke)} broke")
        sections = {
            "Broke": self.broke,
            "Fixed": self.fixed,
            "Fails, and had no verdict before": self.newly_judged,
            "Had a verdict, and has none now": self.no_longer_judged,
        }
        for title, entries in sections.items():
            if entries:
                yield from ["", f"{title}:", *(f"  {printable(entry)}" for entry in entries)]


def compare(old: Report, new: Report) -> list[Changes]:
    """Adapters are paired by name, unless each run has just one."""
    if len(old.adapters) == len(new.adapters) == 1:
        pairs = list(zip(old.adapters, new.adapters, strict=True))
    else:
        pairs = [(name, name) for name in old.adapters | new.adapters]
    return [_changes(old, before, new, after) for before, after in pairs]


def _changes(old: Report, old_name: str, new: Report, new_name: str) -> Changes:
    libraries = [str(report.adapters.get(name, "not run")) for report, name in ((old, old_name), (new, new_name))]
    versions = " -> ".join(dict.fromkeys(filter(None, libraries)))
    changes = Changes(" -> ".join(dict.fromkeys([old_name, new_name])) + (f" ({versions})" if versions else ""))
    before, after = _judged(old, old_name), _judged(new, new_name)
    for case, result in after.items():
        if case not in before:
            changes.newly_judged += _only_in(result, None)
        else:
            changes.broke += _only_in(result, before[case])
            changes.fixed += _only_in(before[case], result)
    outcomes = {result.case: result.outcome for result in new.results if result.adapter == new_name}
    changes.no_longer_judged = [f"{case}  {outcomes.get(case, 'not run')}" for case in before if case not in after]
    return changes


def _judged(report: Report, adapter: str) -> dict[str, Result]:
    results = (result for result in report.results if result.adapter == adapter)
    return {result.case: result for result in results if result.outcome not in ("skipped", "error")}


def _only_in(result: Result, other: Result | None) -> list[str]:
    shared = {violation.key for violation in other.violations} if other else set()
    return [f"{result.case}  {found}" for found in result.violations if found.key not in shared]
