"""Several reports merged into one, with a column for each adapter and each of its versions."""

from collections.abc import Mapping

from msgspec.structs import replace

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
    return result.outcome, result.violations, result.tolerated
