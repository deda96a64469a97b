"""Joins the notes with the causes of a run. A note names tests, since a cause's id changes when groups split."""

import importlib.metadata
import json
from dataclasses import dataclass

from findings import NODE_MODULES
from findings.notes import Note
from llm_conformance.judge.rules import RULES
from llm_conformance.model.errors import UserError
from llm_conformance.reports.causes import cause_id, causes_of
from llm_conformance.reports.results import Charge, Report, failing

KNOWN_SENDERS = ("vendor", "compatible")
"""A `compatible` stream breaks a `must` only for a library in the default scope."""

_GATEWAYS = "plugins.gateways."


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One fault of one library. `test` and `charge` are the failure that shows it best."""

    adapter: str
    target: str | None
    """The `module:attribute` of a Python adapter or a gateway."""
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

    @property
    def is_node(self) -> bool:
        return self.target is None

    @property
    def is_gateway(self) -> bool:
        return (self.target or "").startswith(_GATEWAYS)

    @property
    def adapter_option(self) -> tuple[str, str]:
        if self.is_node:
            return "--adapter-cmd", f"node plugins/node/adapters/{self.adapter}.mjs"
        return "--adapter", self.target if self.target and self.is_gateway else self.adapter


class _Run:
    """One adapter's part of a report."""

    def __init__(self, adapter: str, report: Report) -> None:
        self.adapter = adapter
        self.library = report.adapters[adapter]
        self.target = report.declarations[adapter].target
        self.results = {result.case: result for result in report.results_of(adapter)}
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
            adapter=self.adapter,
            target=self.target,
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
        try:
            if self.target is None:
                return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])
            return importlib.metadata.version(package)
        except (FileNotFoundError, importlib.metadata.PackageNotFoundError):
            raise UserError(f"a finding of {self.adapter} names {package}, which is not installed") from None


def match(notes: list[tuple[str, Note]], reports: list[Report]) -> list[Finding]:
    """The findings in the order of their notes, and then those with none. Raises if any evidence no longer fails."""
    runs = {adapter: _Run(adapter, report) for report in reports for adapter in report.adapters}
    if missing := sorted({adapter for adapter, _ in notes}.difference(runs)):
        raise UserError(f"no report has {', '.join(missing)}", "Run `make matrix`.")

    findings, stale = [], []
    for adapter, note in notes:
        charges = []
        for test, key in note.evidence.items():
            if charge := runs[adapter].charge(test, key):
                charges.append(charge)
            else:
                stale.append(f"{adapter}.findings.toml: {test} does not break {key}, as a must with a known sender")
        if not stale:
            findings.append(runs[adapter].finding(note.test, charges, note))
    if stale:
        raise UserError("\n".join(stale), "Delete the finding if the fault is mended, or give it a test that shows it.")

    for adapter, run in runs.items():
        described = {cause for finding in findings if finding.adapter == adapter for cause in finding.causes}
        findings += run.findings_but(described)
    return findings
