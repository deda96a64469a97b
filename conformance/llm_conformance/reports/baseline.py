"""Known failures, by adapter, case and invariant. A new one fails, and so does one that has gone."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import msgspec

from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.verdict import INVARIANTS
from llm_conformance.reports.evidence import failing
from llm_conformance.reports.results import Result
from llm_conformance.transcripts.document import Document
from llm_conformance.transcripts.files import write_whole

FORMAT = 1

_HINT = "Restore the baseline, or delete it and run with --adapter-baseline-update."


class _Stored(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1]
    known: dict[str, Any]


class Baseline:
    def __init__(self, path: Path, updating: bool, strict: bool) -> None:
        self.path = path
        self._updating = updating
        self._strict = strict
        if not path.exists() and not updating:
            raise UserError(f"{path}: there is no such baseline", "Write it with --adapter-baseline-update.")
        self._known = self._read()

    def applied_to(self, result: Result) -> Result:
        """The result with the outcome that the baseline gives it."""
        if result.outcome not in ("passed", "failed"):
            return result
        known = self._known.get(result.adapter, {}).get(result.case, [])
        stale = [entry for entry in known if all(found.invariant != entry for found in result.violations)]
        new = [found for found in failing(result.violations, self._strict) if found.invariant not in known]
        if (stale or new) and not self._updating:
            return msgspec.structs.replace(result, outcome="failed", stale=stale)
        return msgspec.structs.replace(result, outcome="known") if result.outcome == "failed" else result

    def update(self, results: Iterable[Result]) -> None:
        """Rewrites the entries of the cases that were judged, and keeps all others."""
        known = self._read()  # another run may have updated other adapters meanwhile
        for result in results:
            if result.outcome in ("passed", "known"):
                cases = known.setdefault(result.adapter, {})
                fails, earlier = failing(result.violations, self._strict), cases.get(result.case, [])
                cases[result.case] = [
                    found.invariant for found in result.violations if found in fails or found.invariant in earlier
                ]
        write_whole(self.path, _text(known))

    def _read(self) -> dict[str, dict[str, list[str]]]:
        if not self.path.exists():
            return {}
        document = Document(self.path)
        try:
            json.loads(document.text)  # an update would lose what only YAML can hold, such as comments
        except json.JSONDecodeError as error:
            raise UserError(f"{self.path}:{error.lineno}: a baseline is JSON: {error.msg}", _HINT) from None
        document.require_format(FORMAT)
        known = document.convert(_Stored, _HINT).known
        for adapter in known:
            for case in document.convert(dict[str, Any], _HINT, ["known", adapter]):
                for entry in document.convert(list[str], _HINT, at := ["known", adapter, case]):
                    if entry not in INVARIANTS:
                        hint = choices(entry, INVARIANTS, "Invariants")
                        raise document.error(at, f"`{case}`: unknown invariant {entry}", hint)
        return known


def _text(known: dict[str, dict[str, list[str]]]) -> str:
    """Sorted, with one case on a line, so that a change reads well in a diff."""
    blocks = []
    for adapter, cases in sorted(known.items()):
        if lines := [f"      {json.dumps(case)}: {json.dumps(cases[case])}" for case in sorted(cases) if cases[case]]:
            blocks.append(f"\n    {json.dumps(adapter)}: {{\n" + ",\n".join(lines) + "\n    }")
    return f'{{\n  "format": {FORMAT},\n  "known": {{{",".join(blocks)}\n  }}\n}}\n'
