"""What an adapter last broke when it was run from this folder, so that a cause can be named on a command line.

It is kept in a temporary folder and not in pytest's cache, which `llm-conformance run` and `repro` do not have.
"""

import contextlib
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from llm_conformance.model.errors import UserError, choices
from llm_conformance.reports.causes import causes_of
from llm_conformance.reports.results import Cause, Charge, Result
from llm_conformance.transcripts.files import temporary_folder, write_whole


class LastRun:
    def __init__(self, folder: Path, adapter: str) -> None:
        name = hashlib.sha256(ascii((str(folder.resolve()), adapter)).encode()).hexdigest()[:16]
        self._path = temporary_folder() / "last-runs" / f"{name}.json"
        self._results: dict[str, Result] = {}
        with contextlib.suppress(OSError, ValueError, msgspec.ValidationError):  # it can be had again by running
            self._results = msgspec.convert(json.loads(self._path.read_bytes()), dict[str, Result])

    @property
    def causes(self) -> list[Cause]:
        return causes_of(self._results.values())

    def charges_on(self, test: str) -> list[Charge]:
        return self._results[test].violations if test in self._results else []

    def with_earlier_causes(self, result: Result) -> Result:
        """A run of a few tests cannot tell causes apart as well as a full one did, so it keeps their ids."""
        earlier = {(charge.key, charge.code): charge.cause for charge in self.charges_on(result.case)}
        charges = [replace(new, cause=earlier.get((new.key, new.code), new.cause)) for new in result.violations]
        return replace(result, violations=charges)

    def record(self, results: Sequence[Result], is_full_run: bool) -> None:
        """Another run than a full one leaves the tests that it did not judge as they were."""
        kept = {} if is_full_run else dict(self._results)
        for result in results:
            if result.violations:
                kept[result.case] = _without_evidence(result)
            elif result.outcome == "passed":
                kept.pop(result.case, None)
        if kept != self._results:
            with contextlib.suppress(UserError):  # a run's verdicts do not depend on it
                write_whole(self._path, json.dumps(msgspec.to_builtins(kept)))


def find_cause(wanted: str, last_runs: Sequence[LastRun]) -> list[Cause]:
    """The cause with this id, for each adapter that has it."""
    known = [cause for last_run in last_runs for cause in last_run.causes]
    found = [cause for cause in known if cause.id == wanted]
    if not found:
        hint = "Run the suite on this adapter from this folder first. Its summary lists the causes."
        if known:
            hint = choices(wanted, [cause.id for cause in known], "Its causes")
        raise UserError(f"the last run has no cause {wanted}", hint)
    return found


def _without_evidence(result: Result) -> Result:
    """Only what finds and ranks a cause. A library's own words and stack may name this machine's folders."""
    names = ("invariant", "level", "code", "cause", "known", "ending")
    charges = [Charge(message="", **{name: getattr(charge, name) for name in names}) for charge in result.violations]
    kept = {name: getattr(result, name) for name in ("adapter", "case", "outcome", "size", "sender", "stale", "lost")}
    return Result(violations=charges, changed={key: [] for key in result.changed}, **kept)
