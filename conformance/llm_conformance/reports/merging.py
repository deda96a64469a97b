"""Several runs as one report."""

from collections.abc import Mapping

import msgspec

from llm_conformance.reports.results import Library, Report, Result


def merged(reports: Mapping[str, Report]) -> Report:
    """`reports` is keyed by a name for each run.

    Runs of one adapter share a column if they are of the same library and agree wherever they overlap. Otherwise the
    later run gets a column of its own, so that no result is lost.
    """
    libraries: dict[str, Library] = {}
    columns: dict[str, dict[str, Result]] = {}

    def has_room(label: str, library: Library, results: list[Result]) -> bool:
        column = columns.get(label, {})
        agrees = all(_verdict(column.get(result.case, result)) == _verdict(result) for result in results)
        return libraries.get(label, library) == library and agrees

    for run, report in reports.items():
        for name, library in report.adapters.items():
            results = [result for result in report.results if result.adapter == name]
            is_other_version = library.version and libraries.get(name, library).version != library.version
            labels = [name, f"{name} {library.version}"] if is_other_version else [name]
            label = next((label for label in labels if has_room(label, library, results)), f"{name} ({run})")
            libraries[label] = library
            column = columns.setdefault(label, {})
            column.update({result.case: msgspec.structs.replace(result, adapter=label) for result in results})
    return Report(adapters=libraries, results=[result for column in columns.values() for result in column.values()])


def _verdict(result: Result) -> object:
    return result.outcome, result.violations, result.tolerated
