"""The HTML report: one page that needs no network. Its tables are markup, which a script filters and opens."""

import base64
import hashlib
import itertools
from collections import Counter
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import jinja2

from llm_conformance import protocols
from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import MODES
from llm_conformance.model.display import printable
from llm_conformance.reports.failure_text import answer_lines, origin_label
from llm_conformance.reports.harms import HARMS, MARKS, harm_counts, harmful_invariants, mark_of
from llm_conformance.reports.results import OUTCOMES, Report, Result, protocol_of


@dataclass(frozen=True)
class _Row:
    case: str
    title: str
    protocol: str
    tags: list[str]
    cells: dict[str, Result]

    @property
    def group(self) -> tuple[str, str]:
        mode = self.case.partition("/")[0]
        return self.protocol, mode if mode in MODES else self.tags[0] if self.tags else "untagged"


def page(report: Report) -> str:
    folder = files(__name__)
    style, script, template = ((folder / f"page.{suffix}").read_text("utf-8") for suffix in ("css", "js", "html"))
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["printable"] = printable
    rows = _rows(report.results)
    results = {name: [row.cells[name] for row in rows if name in row.cells] for name in report.adapters}
    wires: dict[tuple[str, ...], int] = {}
    cells = [_details(cell, wires) for row in rows for name in report.adapters if (cell := row.cells.get(name))]
    return environment.from_string(template).render(
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        partial=report.partial,
        adapters=report.adapters,
        outcomes=[name for name in OUTCOMES if any(result.outcome == name for result in report.results)],
        counts={name: Counter(result.outcome for result in own) for name, own in results.items()},
        harm_counts={name: harm_counts(own) for name, own in results.items()},
        groups=[(group, list(members)) for group, members in itertools.groupby(rows, lambda row: row.group)],
        protocols=list(dict.fromkeys(row.protocol for row in rows)),
        case_count=len(rows),
        harms=HARMS,
        invariants=RULES,
        marks=MARKS.values(),
        mark_of=mark_of,
        data={"cells": cells, "wires": list(wires), "harms": HARMS},
    )


def _rows(results: list[Result]) -> list[_Row]:
    rows: dict[str, _Row] = {}
    for result in sorted(results, key=lambda result: not result.title):
        if result.case not in rows:
            protocol = result.protocol or protocol_of(result.case)
            is_fuzz = result.case.startswith("fuzz/")  # its title and tags are those of one adapter's finding
            title, tags = ("", ["fuzz"]) if is_fuzz else (result.title, result.tags)
            rows[result.case] = _Row(result.case, title, protocol, tags, {})
        rows[result.case].cells[result.adapter] = result
    return sorted(rows.values(), key=_place)


def _place(row: _Row) -> tuple[Any, ...]:
    protocol, tag = row.group
    known = protocols.NAMES.index(protocol) if protocol in protocols.NAMES else len(protocols.NAMES)
    return known, protocol, tag != "plain", tag in MODES, tag == "fuzz", tag, row.case


def _details(result: Result, wires: dict[tuple[str, ...], int]) -> dict[str, Any]:
    """What the script shows of a cell. Adapters share a case's wire, so each is stored once."""
    notes = [f"{note}." for note in result.baseline_notes()]
    notes += [f"Tolerated reading: {result.tolerated}"] if result.tolerated else []
    notes += [*answer_lines(result.violations), *result.requests]
    return {
        "adapter": result.adapter,
        "case": result.case,
        "title": printable(result.title),
        "verdict": mark_of(result).meaning,
        "invariants": {violation.invariant: violation.level for violation in result.violations},
        "harmful": sorted(harmful_invariants(result)),
        "charges": [printable(line) for line in (*map(str, result.violations), *notes, result.reason) if line],
        "wire": wires.setdefault(tuple(map(printable, result.wire)), len(wires)),
        "events": list(
            map(
                printable,
                [*result.events, *(["", "The request that followed:", *result.history] if result.history else [])],
            )
        ),
        "provider": result.provider,
        "origin": origin_label(result),
        "sources": list(map(printable, result.sources)),
        "reproduce": printable(result.reproduce),
    }
