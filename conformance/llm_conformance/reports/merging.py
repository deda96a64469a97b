"""Several reports merged into one, with a column for each adapter and each of its versions."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from llm_conformance.reports.harms import has_verdict
from llm_conformance.reports.results import AdapterRecord, Library, Report, Result


def merged(reports: Mapping[str, Report]) -> Report:
    """`reports` is keyed by a name for each run.

    Runs of one adapter share a column if they are of the same library and agree wherever they overlap. Otherwise the
    later run gets a column of its own, so that no result is lost.
    """
    libraries: dict[str, Library] = {}
    declarations: dict[str, AdapterRecord] = {}
    columns: dict[str, dict[str, Result]] = {}

    def has_room(label: str, library: Library, results: list[Result]) -> bool:
        column = columns.get(label, {})
        agrees = all(_verdict(column[result.case]) == _verdict(result) for result in results if result.case in column)
        return libraries.get(label, library) == library and agrees

    for run, report in reports.items():
        for name, library in report.adapters.items():
            results = report.results_of(name)
            is_other_version = library.version and libraries.get(name, library).version != library.version
            labels = [name, f"{name} {library.version}"] if is_other_version else [name]
            label = next((label for label in labels if has_room(label, library, results)), f"{name} ({run})")
            libraries[label] = library
            if name in report.declarations:
                declarations[label] = report.declarations[name]
            column = columns.setdefault(label, {})
            for result in results:
                column[result.case] = replace(result, adapter=label)

    why_partial = [f"{run}: {report.partial}" for run, report in reports.items() if report.partial]
    return Report(
        partial="; ".join(why_partial) or None,
        adapters=libraries,
        declarations=declarations,
        results=[result for column in columns.values() for result in column.values()],
    )


def _verdict(result: Result) -> object:
    """A command says how a run was made, which is no part of what it found."""
    return result.outcome, [replace(charge, reproduce="") for charge in result.violations], result.tolerated


@dataclass(frozen=True)
class Column:
    """One run of an adapter in a merged report."""

    label: str
    """What the report calls it."""
    adapter: str
    library: Library
    run: str | None = None
    """The name of the run, where the version does not tell it from another."""


def columns_of(report: Report) -> list[Column]:
    """Reads back the labels that `merged` gives, and puts the runs of one adapter side by side."""
    runs: dict[str, list[Column]] = {}
    for label, library in report.adapters.items():
        column = Column(label, label, library)
        for adapter in runs:
            if label == f"{adapter} {library.version}":
                column = Column(label, adapter, library)
            elif label.startswith(f"{adapter} (") and label.endswith(")"):
                column = Column(label, adapter, library, run=label.removeprefix(f"{adapter} (").removesuffix(")"))
        runs.setdefault(column.adapter, []).append(column)
    return [column for columns in runs.values() for column in columns]


def differ(one: Result, other: Result) -> bool:
    """Whether two runs of a case show different behaviour. What a baseline made of each does not count."""
    if (has_verdict(one), one.tolerated) != (has_verdict(other), other.tolerated):
        return True
    did, other_did = _behaviour(one), _behaviour(other)
    if did.keys() != other_did.keys():
        return True
    # A report of format 1 does not say what the library did.
    return any(did[broken] and other_did[broken] and did[broken] != other_did[broken] for broken in did)


def _behaviour(result: Result) -> dict[tuple[str, str], list[str]]:
    return {(charge.key, charge.level): charge.did for charge in result.violations if not charge.by_chance}
