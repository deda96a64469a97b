"""The HTML report: one page that needs no network.

The table of cases is markup. The script filters it, and builds the summary, the causes and a cell's dialog from
`data.page_data`.
"""

import base64
import hashlib
import itertools
from importlib.resources import files

import jinja2

from llm_conformance.model.display import counted, printable
from llm_conformance.reports.harms import HARMS, MARKS, mark_of
from llm_conformance.reports.merging import Column, columns_of
from llm_conformance.reports.page import terms
from llm_conformance.reports.page.data import column_name, page_data, rows_of
from llm_conformance.reports.results import Report

_SCRIPTS = ("view.js", "overview.js", "matrix.js", "dialog.js", "page.js")
"""They are joined into one script, in this order."""


def page(report: Report) -> str:
    script = "\n".join(map(_asset, _SCRIPTS))
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["printable"] = printable
    columns = columns_of(report)
    rows = rows_of(report.results, columns)
    used_marks = {mark_of(result) for result in report.results}
    broken = {charge.invariant for result in report.results for charge in result.violations}
    return environment.from_string(_asset("page.html")).render(
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        partial=report.partial,
        columns=columns,
        column_name=column_name,
        has_versions=any(column.label != column.adapter for column in columns),
        groups=[(group, list(members)) for group, members in itertools.groupby(rows, lambda row: row.group)],
        protocols=list(dict.fromkeys(row.protocol for row in rows)),
        subjects=_subjects(report, columns),
        case_count=len(rows),
        harms=HARMS,
        invariants=sorted(broken),
        marks=[mark for mark in MARKS.values() if mark in used_marks],
        mark_of=mark_of,
        terms=terms,
        data=page_data(report, columns, rows),
    )


def _subjects(report: Report, columns: list[Column]) -> str:
    """Such as "3 client libraries and 1 gateway route"."""
    with_output = {result.adapter for result in report.results if result.output}
    routes = {column.adapter for column in columns if column.label in with_output}
    libraries = {column.adapter for column in columns} - routes
    words = []
    if libraries or not routes:
        words.append(f"{len(libraries)} client {'library' if len(libraries) == 1 else 'libraries'}")
    if routes:
        words.append(counted(len(routes), "gateway route"))
    return " and ".join(words)


def _asset(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")
