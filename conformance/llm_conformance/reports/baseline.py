"""Holds a run to its known failures. A new one fails, and so does one that has changed, gone, or lost its verdict."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.model.errors import UserError
from llm_conformance.reports.baseline_file import Contents, Entries, Entry, editing_baseline, read_baseline
from llm_conformance.reports.results import DECLARED, AdapterRecord, Charge, Result, failing, lost_features, protocol_of
from llm_conformance.subjects import Subject
from llm_conformance.subjects.loading import target_of


class Baseline:
    def __init__(self, path: Path, subjects: Sequence[Subject], updating: bool, strict: bool) -> None:
        self.path = path
        self._subjects = {subject.name: subject for subject in subjects}
        self._updating = updating
        self._strict = strict
        if not path.exists() and not updating:
            raise UserError(f"{path}: there is no such baseline", "Write it with --adapter-baseline-update.")
        contents = read_baseline(path)
        self._known: dict[str, dict[str, Entries]] = {}
        self._losses: dict[str, dict[str, str]] = {}
        for subject in subjects:
            name = _stored_name(contents, subject)
            self._known[subject.name] = contents.known.get(name, {})
            self._losses[subject.name] = lost_features(_recorded_features(contents, name), subject.features)

    def excuses(self, adapter: str, case: str, charge: Charge) -> bool:
        return charge.key in self._known[adapter].get(case, {})

    def known_keys(self, adapter: str, case: str) -> list[str]:
        return list(self._known[adapter].get(case, {}))

    def known_cases(self, adapter: str) -> list[str]:
        return list(self._known[adapter])

    def losses(self, adapter: str) -> dict[str, str]:
        """By protocol, what the adapter no longer declares, in words."""
        return self._losses[adapter]

    def result_of_loss(self, adapter: str, protocol: str) -> Result:
        """The result of the test that stands for a loss. An update accepts the loss."""
        result = Result(adapter=adapter, case=DECLARED + protocol, outcome="passed", protocol=protocol)
        result = replace(result, title="The adapter declares all that it did")
        return result if self._updating else replace(result, outcome="failed", lost=self._losses[adapter][protocol])

    def applied_to(self, result: Result) -> Result:
        """The result with the outcome that the baseline gives it."""
        entries = self._known[result.adapter].get(result.case, {})
        expected = [key for key, entry in entries.items() if not entry.by_chance]
        if result.outcome == "skipped" and expected and not self._updating:
            lost = f"the baseline knows a failure of this case, but it is now skipped: {result.reason}"
            return replace(result, outcome="failed", reason=None, lost=lost)
        if result.outcome not in ("passed", "failed"):
            return result

        charges = {charge.key: charge for charge in result.violations}
        new = [charge for charge in failing(result.violations, self._strict) if charge.key not in entries]
        stale = [key for key in expected if key not in charges]
        changed = {}
        for key, entry in entries.items():
            if key in charges and entry.did and charges[key].did and entry.did != charges[key].did:
                changed[key] = entry.did
        excused = {*entries, *(charge.key for charge in new if self._updating)}
        result = replace(result, violations=[replace(old, known=old.key in excused) for old in result.violations])
        if (new or stale or changed) and not self._updating:
            return replace(result, outcome="failed", stale=stale, changed=changed)
        return replace(result, outcome="known") if result.outcome == "failed" else result

    def update(self, results: Iterable[Result], unmatched: Collection[tuple[str, str]]) -> None:
        """Rewrites the entries of these results, drops those of the `unmatched` adapters' cases, and keeps the rest."""
        with editing_baseline(self.path) as contents:
            names = {subject.name: _record(contents, subject) for subject in self._subjects.values()}
            for result in results:
                name = names[result.adapter]
                cases = contents.known[name]
                if result.case.startswith(DECLARED):
                    if result.outcome == "passed":
                        _accept_loss(contents.adapters[name], self._subjects[result.adapter], result.protocol)
                elif result.outcome in ("passed", "known", "skipped"):
                    cases[result.case] = self._updated(cases.get(result.case, {}), result)
            for adapter, case in unmatched:
                contents.known[names[adapter]].pop(case, None)

    def _updated(self, earlier: Entries, result: Result) -> Entries:
        entries = {key: entry for key, entry in earlier.items() if entry.by_chance}
        fails = failing(result.violations, self._strict)
        for charge in result.violations:
            if charge in fails or charge.key in earlier:
                why = earlier.get(charge.key, Entry()).why
                entries[charge.key] = Entry(did=charge.did, by_chance=charge.by_chance, why=why)
        return entries


def _stored_name(contents: Contents, subject: Subject) -> str:
    """The name that the file has for an adapter, which may be its entry point's or its `module:attribute`."""
    names = list(contents.adapters | contents.known)
    if subject.target and subject.name not in names:
        for name in names:
            target = contents.adapters[name].target if name in contents.adapters else target_of(name)
            if target == subject.target:
                return name
    return subject.name


def _recorded_features(contents: Contents, name: str) -> dict[str, list[str]]:
    """Format 1 has no record of them, but its entries show some of the protocols that the adapter spoke."""
    if name in contents.adapters:
        return contents.adapters[name].features
    spoken = {protocol_of(case) for case in contents.known.get(name, {})}
    return {protocol: [] for protocol in protocols.NAMES if protocol in spoken}


def _record(contents: Contents, subject: Subject) -> str:
    """Adds what the adapter declares to its record, and returns its name in the file."""
    name = _stored_name(contents, subject)
    features = _recorded_features(contents, name)
    for protocol, declared in subject.features.items():
        features[protocol] = list(declared.union(features.get(protocol, [])))
    contents.adapters[name] = AdapterRecord(subject.target, features)
    contents.known.setdefault(name, {})
    return name


def _accept_loss(record: AdapterRecord, subject: Subject, protocol: str) -> None:
    if protocol in subject.features:
        record.features[protocol] = list(subject.features[protocol])
    else:
        record.features.pop(protocol, None)
