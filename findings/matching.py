"""Joins the notes with the causes of a run. A note names tests, since a cause's id changes when groups split."""

from dataclasses import dataclass

from findings.notes import Note
from llm_conformance.judge.rules import RULES
from llm_conformance.model.errors import UserError
from llm_conformance.reports.causes import cause_id, causes_of
from llm_conformance.reports.formats import read_report
from llm_conformance.reports.results import Charge, failing
from matrix.columns import Column

KNOWN_SENDERS = ("vendor", "compatible")
"""A `compatible` stream breaks a `must` only for a library in the default scope."""


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One fault of one library. `test` and `charge` are the failure that shows it best."""

    column: Column
    library: str
    """With its version, and that of the package which has the fault."""
    test: str
    charge: Charge
    causes: dict[str, list[str]]
    """The tests of each cause that the evidence is in."""
    note: Note | None
    """None for a cause that nobody has written a sentence for."""

    @property
    def harm(self) -> str | None:
        return RULES[self.charge.invariant].harm


class _Run:
    """One column's report."""

    def __init__(self, column: Column) -> None:
        report = read_report(column.report)
        self.column = column
        self.library = report.adapters[column.name]
        self.results = {result.case: result for result in report.results}
        self.causes = {cause.id: cause.cases for cause in causes_of(self.results.values())}

    def charge(self, test: str, key: str) -> Charge | None:
        """A note may rest on a generated stream too, which its writer has read."""
        result = self.results.get(test)
        if result is None or result.sender not in (*KNOWN_SENDERS, None):
            return None
        return next((charge for charge in failing(result.violations, strict=False) if charge.key == key), None)

    def finding(self, test: str, charges: list[Charge], note: Note | None = None) -> Finding:
        library = str(self.library)
        if note and note.package:
            library += f" with {note.package} {self._installed_version(note.package)}"
        return Finding(
            column=self.column,
            library=library,
            test=test,
            charge=charges[0],
            causes={cause: self.causes[cause] for cause in map(cause_id, charges)},
            note=note,
        )

    def findings_but(self, described: set[str]) -> list[Finding]:
        """One for each other cause that breaks a `must` on a stream with a known sender, on its first such test."""
        findings: dict[str, Finding] = {}
        for cause, tests in self.causes.items():
            for test in tests:
                result = self.results[test]
                charges = [charge for charge in failing(result.violations, strict=False) if cause_id(charge) == cause]
                if charges and result.sender in KNOWN_SENDERS and cause not in described:
                    findings.setdefault(cause, self.finding(test, charges[:1]))
        return list(findings.values())

    def _installed_version(self, package: str) -> str:
        if version := self.column.toolchain.version_of(package):
            return version
        raise UserError(f"a finding of {self.column.name} names {package}, which is not installed")


def match(notes: list[tuple[Column, Note]], columns: list[Column]) -> list[Finding]:
    """The findings of the columns that have run: in the order of their notes, and then those with none.

    Raises if any evidence no longer fails.
    """
    runs = {column: _Run(column) for column in columns if column.report.exists()}
    if not runs:
        raise UserError("build/matrix has no report", "Run `make matrix`.")

    findings, stale = [], []
    for column, note in notes:
        if column not in runs:
            continue
        charges = []
        for test, key in note.evidence.items():
            if charge := runs[column].charge(test, key):
                charges.append(charge)
            else:
                stale.append(f"{column.notes}: {test} does not break {key}, as a must with a known sender")
        if not stale:
            findings.append(runs[column].finding(note.test, charges, note))
    if stale:
        raise UserError("\n".join(stale), "Delete the finding if the fault is mended, or give it a test that shows it.")

    for column, run in runs.items():
        described = {cause for finding in findings if finding.column == column for cause in finding.causes}
        findings += run.findings_but(described)
    return findings
