"""What a run cannot say about a fault: one sentence and its severity. They are in each library's `findings.toml`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from llm_conformance.judge.rules import RULES
from llm_conformance.model.errors import UserError, choices
from matrix.columns import Column

Severity = Literal["worst", "serious", "moderate", "minor", "marginal"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)

WORST_KEPT = 20
"""How many findings the doc has."""

_HINT = "CONTRIBUTING.md has the keys."


class Note(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    severity: Severity
    fault: str
    evidence: Annotated[dict[str, str], Meta(min_length=1)]
    """By test, the invariant that it breaks, as the baseline spells it. The first shows the fault best."""
    caveat: str = ""
    package: str | None = None
    """Where the fault is, if that is another package than the adapter's library."""

    @property
    def test(self) -> str:
        return next(iter(self.evidence))

    @property
    def invariant(self) -> str:
        return invariant_of(self.evidence[self.test])


class _File(Struct, forbid_unknown_fields=True):
    findings: list[Note]


def invariant_of(key: str) -> str:
    """In a fuzz test a baseline's key may go on with `@` and a kind of ending."""
    return key.partition("@")[0]


def read_notes(columns: Sequence[Column]) -> list[tuple[Column, Note]]:
    """Each note with its library, by severity and then by invariant. No run changes that order."""
    notes = []
    for column in sorted(columns, key=lambda column: column.name):
        if column.notes.exists():
            notes += [(column, note) for note in _read_file(column.notes)]
    return sorted(notes, key=lambda each: (SEVERITIES.index(each[1].severity), list(RULES).index(each[1].invariant)))


def _read_file(path: Path) -> list[Note]:
    try:
        notes = msgspec.toml.decode(path.read_text("utf-8-sig"), type=_File).findings
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise UserError(f"{path}: {error}", _HINT) from None
    for note in notes:
        for invariant in map(invariant_of, note.evidence.values()):
            if invariant not in RULES:
                raise UserError(f"{path}: {invariant} is no invariant", choices(invariant, RULES, "Invariants"))
    return notes
