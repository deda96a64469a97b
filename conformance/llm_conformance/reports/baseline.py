"""Known failures, by adapter, case and invariant. A new one fails, and so does one that has gone.

An entry is an invariant. That of a fuzz test may go on with `@` and a kind of ending, and with ` (by chance)` if a run
that does not see it proves nothing.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import msgspec

from llm_conformance.judge.rules import RULES
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.verdict import ENDING_KINDS
from llm_conformance.reports.results import Charge, Result, failing
from llm_conformance.transcripts.document import Document, read_text
from llm_conformance.transcripts.files import write_whole

FORMAT = 1

_BY_CHANCE = " (by chance)"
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

    def excuses(self, adapter: str, case: str, charge: Charge) -> bool:
        return charge.key in _keys(self._known.get(adapter, {}).get(case, []))

    def applied_to(self, result: Result) -> Result:
        """The result with the outcome that the baseline gives it."""
        if result.outcome not in ("passed", "failed"):
            return result
        known = self._known.get(result.adapter, {}).get(result.case, [])
        stale = [entry for entry in _unseen(known, result) if not entry.endswith(_BY_CHANCE)]
        new = [found for found in failing(result.violations, self._strict) if found.key not in _keys(known)]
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
                seen = [found for found in result.violations if found in fails or found.key in _keys(earlier)]
                entries = [found.key + (_BY_CHANCE if found.by_chance else "") for found in seen]
                entries += [entry for entry in _unseen(earlier, result) if entry.endswith(_BY_CHANCE)]
                cases[result.case] = sorted(entries, key=lambda entry: (list(RULES).index(_parts(entry)[0]), entry))
        write_whole(self.path, _text(known))

    def _read(self) -> dict[str, dict[str, list[str]]]:
        if not self.path.exists():
            return {}
        try:
            json.loads(read_text(self.path))  # an update would lose what only YAML can hold, such as comments
        except json.JSONDecodeError as error:
            raise UserError(f"{self.path}:{error.lineno}: a baseline is JSON: {error.msg}", _HINT) from None
        except RecursionError:
            pass  # the document's own limit on nesting names the line
        document = Document(self.path)
        document.require_format(FORMAT)
        known = document.convert(_Stored, _HINT).known
        for adapter in known:
            for case in document.convert(dict[str, Any], _HINT, ["known", adapter]):
                for entry in document.convert(list[str], _HINT, at := ["known", adapter, case]):
                    invariant, has_ending, ending = _parts(entry)
                    if invariant not in RULES:
                        hint = choices(invariant, RULES, "Invariants")
                        raise document.error(at, f"`{case}`: unknown invariant {invariant}", hint)
                    if has_ending and ending not in ENDING_KINDS:
                        hint = choices(ending, ENDING_KINDS, "Kinds of ending")
                        raise document.error(at, f"`{case}`: unknown kind of ending in {entry}", hint)
        return known


def _keys(entries: list[str]) -> set[str]:
    return {entry.removesuffix(_BY_CHANCE) for entry in entries}


def _parts(entry: str) -> tuple[str, str, str]:
    return entry.removesuffix(_BY_CHANCE).partition("@")


def _unseen(entries: list[str], result: Result) -> list[str]:
    seen = {found.key for found in result.violations}
    return [entry for entry in entries if entry.removesuffix(_BY_CHANCE) not in seen]


def _text(known: dict[str, dict[str, list[str]]]) -> str:
    """Sorted, with one case on a line, so that a change reads well in a diff."""
    blocks = []
    for adapter, cases in sorted(known.items()):
        if lines := [f"      {json.dumps(case)}: {json.dumps(cases[case])}" for case in sorted(cases) if cases[case]]:
            blocks.append(f"\n    {json.dumps(adapter)}: {{\n" + ",\n".join(lines) + "\n    }")
    return f'{{\n  "format": {FORMAT},\n  "known": {{{",".join(blocks)}\n  }}\n}}\n'
