"""A report arranged as the page's rows, and as the data that its script reads."""

import itertools
import json
from dataclasses import asdict, dataclass, field
from typing import Any

from llm_conformance import protocols
from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import MODES
from llm_conformance.model.display import printable
from llm_conformance.reports.causes import cause_id, causes_of
from llm_conformance.reports.failure_text import answer_lines, who_sends
from llm_conformance.reports.harms import HARMS, MARKS, harmful_invariants, mark_of, mode_of, tested_harms
from llm_conformance.reports.merging import Column, differ
from llm_conformance.reports.page import terms
from llm_conformance.reports.results import Cause, Charge, Report, Result, protocol_of

_Json = dict[str, Any]
_CELL_KEYS = (
    *("adapter", "mark", "charges", "notes", "differsFrom", "tested"),
    *("about", "wire", "output", "aroundCase", "transcript"),
)


@dataclass(frozen=True)
class Row:
    case: str
    title: str
    protocol: str
    tags: list[str]
    cells: dict[str, Result] = field(default_factory=dict)
    """By the label of the column."""
    differs_from: dict[str, list[str]] = field(default_factory=dict)
    """For each column, the runs of the same adapter that behave differently on this case."""

    @property
    def group(self) -> tuple[str, str]:
        """The protocol, and the mode or else the first tag."""
        mode = mode_of(self.case)
        if mode != "turn":
            return self.protocol, mode
        return self.protocol, self.tags[0] if self.tags else "untagged"


def rows_of(results: list[Result], columns: list[Column]) -> list[Row]:
    rows: dict[str, Row] = {}
    for result in sorted(results, key=lambda result: not result.title):
        if result.case not in rows:
            protocol = result.protocol or protocol_of(result.case)
            is_fuzz = result.case.startswith("fuzz/")  # its title and tags are those of one adapter's finding
            title, tags = ("", ["fuzz"]) if is_fuzz else (result.title, result.tags)
            rows[result.case] = Row(result.case, title, protocol, tags)
        rows[result.case].cells[result.adapter] = result

    for _, runs in itertools.groupby(columns, lambda column: column.adapter):
        for one, other in itertools.permutations([run.label for run in runs], 2):
            for row in rows.values():
                if one in row.cells and other in row.cells and differ(row.cells[one], row.cells[other]):
                    row.differs_from.setdefault(one, []).append(other)
    return sorted(rows.values(), key=_place)


def _place(row: Row) -> tuple[Any, ...]:
    protocol, tag = row.group
    known = protocols.NAMES.index(protocol) if protocol in protocols.NAMES else len(protocols.NAMES)
    return known, protocol, tag != "plain", tag in MODES, tag == "fuzz", tag, row.case


def column_name(column: Column) -> tuple[str, str]:
    """The adapter, and what tells this run of it from others. The version is in just one of the two."""
    version = column.library.version
    is_named_for_version = version and column.adapter.endswith((f" {version}", f"-{version}", f"@{version}"))
    details = [None if is_named_for_version else version, column.run]
    return printable(column.adapter), printable(" · ".join(filter(None, details)))


class _SharedValues:
    """Stores once each value that many cells have, such as a case's wire. A cell holds its number."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self._numbers: dict[str, int] = {}

    def number_of(self, value: Any) -> int:
        number = self._numbers.setdefault(json.dumps(value), len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number


def page_data(report: Report, columns: list[Column], rows: list[Row]) -> _Json:
    """Rows and their cells are in the order of the table's markup."""
    shared = _SharedValues()
    rows_data = []
    for row in rows:
        cells = [_cell(row, column.label, report, shared) for column in columns if column.label in row.cells]
        rows_data.append({"case": row.case, "protocol": row.protocol, "tags": row.tags, "cells": cells})
    return {
        "columns": [_column(column) for column in columns],
        "rows": rows_data,
        "shared": shared.values,
        "cellKeys": _CELL_KEYS,
        "causes": [_cause(cause) for cause in causes_of(report.results)],
        "harms": list(HARMS),
        "marks": {name: asdict(mark) for name, mark in MARKS.items()},
        "terms": terms.GENERAL | terms.HARMS | terms.INVARIANTS | terms.MODES,
    }


def _column(column: Column) -> _Json:
    name, detail = column_name(column)
    return {"label": column.label, "name": name, "detail": detail, "package": printable(column.library.name or "")}


def _cause(cause: Cause) -> _Json:
    return {
        "id": cause.id,
        "adapter": cause.adapter,
        "invariant": cause.invariant,
        "level": cause.level,
        "harm": cause.harm,
        "outcome": cause.outcome,
        "title": printable(cause.title),
        "message": printable(cause.message),
        "inheritedFrom": printable(cause.inherited_from or ""),
        "cases": cause.cases,
    }


def _cell(row: Row, label: str, report: Report, shared: _SharedValues) -> list[int]:
    """The numbers of its values, in the order of `_CELL_KEYS`. Most cells have none that is theirs alone."""
    result = row.cells[label]
    notes = [f"{note}." for note in result.baseline_notes()]
    if result.reason:
        notes.append(f"Reason: {result.reason}")
    if result.tolerated:
        notes.append(_unwrapped(f"Tolerated reading: {result.tolerated}. {result.tolerated_why or ''}"))
    elif result.tolerated_why:
        notes.append(_unwrapped(f"It is judged on a tolerated reading: {result.tolerated_why}"))
    output = {"events": _lines(result.events), "history": _lines(result.history), "requests": _lines(result.requests)}
    output |= _of_a_gateway(result.output, result.log)
    command = printable(result.reproduce)
    cell = {
        "adapter": label,
        "mark": mark_of(result).name,
        "charges": [_charge(charge, result) for charge in result.violations],
        "notes": _lines(notes),
        "differsFrom": row.differs_from.get(label, []),
        "tested": tested_harms(result, report.declarations.get(label)),
        "about": _about(result),
        "wire": _lines(result.wire),
        "output": output,
        "aroundCase": command.split(row.case) if row.case else [command],  # a column's commands differ only there
        "transcript": result.transcript,
    }
    return [shared.number_of(cell[key]) for key in _CELL_KEYS]


def _about(result: Result) -> _Json:
    """What the transcript says of its case."""
    return {
        "title": printable(result.title),
        "description": printable(_unwrapped(result.description)),
        "sender": result.sender,
        "whoSends": printable(who_sends(result.sender, result.provider)) if result.sender else "",
        "provider": printable(result.provider or ""),
        "sources": _lines(result.sources),
    }


def _charge(charge: Charge, result: Result) -> _Json:
    is_harmful = charge.invariant in RULES and charge.invariant in harmful_invariants(result) and charge.level == "must"
    return {
        "invariant": charge.invariant,
        "key": printable(charge.key),
        "level": charge.level,
        "harm": RULES[charge.invariant].harm if is_harmful else None,
        "message": printable(charge.message),
        "cause": cause_id(charge),
        "inheritedFrom": printable(charge.inherited_from or ""),
        "frame": charge.frame,
        "isKnown": charge.known,
        "elsewhere": charge.elsewhere,
        "answer": _lines(answer_lines([charge])),
        "stack": _lines(charge.stack),
        "stream": _own_stream(charge) if charge.elsewhere and charge.wire else None,
    }


def _own_stream(charge: Charge) -> _Json:
    """The evidence of a fuzz charge that was broken on another stream than the one that its result shows."""
    return {
        "wire": _lines(charge.wire),
        "events": _lines(charge.events),
        "history": _lines(charge.history),
        "reproduce": printable(charge.reproduce),
        "transcript": charge.transcript,
        **_of_a_gateway(charge.output, []),
    }


def _of_a_gateway(output: list[str], log: list[str]) -> dict[str, list[str]]:
    return {key: _lines(lines) for key, lines in {"wireOut": output, "log": log}.items() if lines}


def _unwrapped(prose: str) -> str:
    return " ".join(prose.split())


def _lines(lines: list[str]) -> list[str]:
    return [printable(line) for line in lines]
