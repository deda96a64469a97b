"""Two reports compared.

A comparison goes by violations and not by outcomes, so a baseline hides nothing from it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from llm_conformance.model.display import counted, printable
from llm_conformance.reports.causes import causes_of
from llm_conformance.reports.harms import has_verdict
from llm_conformance.reports.results import (
    AdapterRecord,
    Charge,
    Report,
    Result,
    change_text,
    lost_features,
    protocol_of,
)
from llm_conformance.subjects.loading import target_of


@dataclass
class Changes:
    """One adapter's changes, a line each."""

    heading: str
    broke: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)
    newly_judged: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    causes_that_broke: list[str] = field(default_factory=list)
    causes_fixed: list[str] = field(default_factory=list)

    @property
    def is_regression(self) -> bool:
        return bool(self.broke or self.changed or self.lost)

    def lines(self) -> Iterator[str]:
        counts = [f"{len(self.fixed)} fixed", f"{len(self.broke)} broke"]
        if self.changed:
            counts.append(f"{len(self.changed)} changed")
        if self.lost:
            counts.append(f"{len(self.lost)} lost")
        yield printable(f"{self.heading}: {', '.join(counts)}")
        sections = {
            "Causes of what broke": self.causes_that_broke,
            "Causes fixed": self.causes_fixed,
            "Broke": self.broke,
            "Fails in another way": self.changed,
            "Had a verdict, and has none now": self.lost,
            "Fixed": self.fixed,
            "Fails, and had no verdict before": self.newly_judged,
            "Filtered out, or no longer a case": self.left_out,
        }
        for title, entries in sections.items():
            if entries:
                yield from ["", f"{title}:", *(f"  {printable(entry)}" for entry in entries)]


def compare(old: Report, new: Report) -> list[Changes]:
    return [_changes(old, old_name, new, new_name) for old_name, new_name in _paired_adapters(old, new)]


def _paired_adapters(old: Report, new: Report) -> list[tuple[str, str]]:
    """Adapters are paired by name and then by `module:attribute`, unless each run has just one."""
    if len(old.adapters) == len(new.adapters) == 1:
        return list(zip(old.adapters, new.adapters, strict=True))
    pairs = []
    unpaired = [name for name in new.adapters if name not in old.adapters]
    for old_name in old.adapters:
        same_target = [name for name in unpaired if _target(new, name) == _target(old, old_name)]
        if old_name not in new.adapters and same_target:
            pairs.append((old_name, same_target[0]))
            unpaired.remove(same_target[0])
        else:
            pairs.append((old_name, old_name))
    return pairs + [(name, name) for name in unpaired]


def _target(report: Report, adapter: str) -> str:
    return report.declarations.get(adapter, AdapterRecord()).target or target_of(adapter) or adapter


def _changes(old: Report, old_name: str, new: Report, new_name: str) -> Changes:
    versions = _from_to(str(old.adapters.get(old_name, "not run")), str(new.adapters.get(new_name, "not run")))
    changes = Changes(_from_to(old_name, new_name) + (f" ({versions})" if versions else ""))
    before = {result.case: result for result in old.results_of(old_name) if has_verdict(result)}
    after = {result.case: result for result in new.results_of(new_name)}
    broken: list[Result] = []
    fixed: list[Result] = []
    for case, result in after.items():
        if case in before and has_verdict(result):
            now_broken, now_kept = _compare_verdicts(before[case], result, changes)
            broken.append(replace(result, violations=now_broken))
            fixed.append(replace(before[case], violations=now_kept))
        else:
            changes.newly_judged += [f"{case}  {charge}" for charge in result.violations]
    changes.causes_that_broke = _cause_lines(broken, after.values())
    changes.causes_fixed = _cause_lines(fixed, before.values())

    declared = new.declarations.get(new_name)
    if declared and old_name in old.declarations:
        changes.lost += lost_features(old.declarations[old_name].features, declared.features).values()
    for case in before:
        if case not in after:
            # Only a complete run of an adapter that still speaks the protocol left the case out on purpose.
            if declared and protocol_of(case) in declared.features and not new.partial:
                changes.left_out.append(case)
            else:
                changes.lost.append(f"{case}  not run")
        elif not has_verdict(after[case]):
            changes.lost.append(f"{case}  {'error' if after[case].outcome == 'error' else 'skipped'}")
    return changes


def _cause_lines(part: list[Result], whole: Iterable[Result]) -> list[str]:
    """The causes in some of a run's results, each with its share of the tests that it has in them all."""
    sizes = {cause.id: len(cause.cases) for cause in causes_of(whole)}
    lines = []
    for cause in causes_of(part):
        share = "" if len(cause.cases) == sizes[cause.id] else f"{len(cause.cases)} of "
        lines.append(
            f"{cause.id}  {share}{counted(sizes[cause.id], 'test')}  {cause.invariant}, as on {cause.cases[0]}"
        )
    return lines


def _from_to(old: str, new: str) -> str:
    return f"{old} -> {new}" if old and new and old != new else old or new


def _compare_verdicts(old: Result, new: Result, changes: Changes) -> tuple[list[Charge], list[Charge]]:
    """Adds to the changes. Gives the new charges that are regressions, and the old ones that are fixed."""
    broken, fixed = [], []
    before = {charge.key: charge for charge in old.violations}
    after = {charge.key: charge for charge in new.violations}
    for key, charge in after.items():
        if key not in before:
            if _was_kept_by(old, charge, new):
                broken.append(charge)
                changes.broke.append(f"{new.case}  {charge}")
            else:
                changes.newly_judged.append(f"{new.case}  {charge}")
        elif before[key].did and charge.did and before[key].did != charge.did:
            section = changes.fixed
            if not _is_part_of(charge.did, before[key].did):
                section = changes.changed
                broken.append(charge)
            section.append(f"{new.case}  {key} {change_text(before[key].did, charge.did)}")
    for key, charge in before.items():
        if key not in after and not charge.by_chance:
            if _was_kept_by(new, charge, old):
                fixed.append(charge)
                changes.fixed.append(f"{new.case}  {charge}")
            elif _streams_that_break(charge, old).isdisjoint(new.streams):
                changes.lost.append(f"{new.case}  {key}, whose streams were not tried")
    return broken, fixed


def _was_kept_by(other: Result, charge: Charge, result: Result) -> bool:
    """Whether `other` kept the invariant on a stream on which `result` broke it.

    A fuzz test passes over a stream if the adapter gets its control wrong. So a fix can bring a stream into play, and
    with it a fault that was there all along.
    """
    if charge.by_chance:
        return False
    if not other.streams or not result.streams:
        return True
    tried_by_both = _streams_that_break(charge, result).intersection(other.streams)
    return any(charge.key not in other.streams[stream] for stream in tried_by_both)


def _streams_that_break(charge: Charge, result: Result) -> set[str]:
    return {stream for stream, broken in result.streams.items() if charge.key in broken}


def _is_part_of(did_now: list[str], did_before: list[str]) -> bool:
    """Whether some faults have gone and none has come. A bare code stands for any fault of its kind."""
    added = Counter(did_now) - Counter(did_before)
    return all(":" in line and line.partition(":")[0] in did_before for line in added)
