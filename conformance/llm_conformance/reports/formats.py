"""A report as a file, in the format that its suffix names."""

import json
from collections.abc import Callable
from pathlib import Path

import msgspec

from llm_conformance.model.errors import UserError
from llm_conformance.reports.results import Report
from llm_conformance.transcripts.files import check_writable, write_whole


def _json(report: Report) -> str:
    return json.dumps(msgspec.to_builtins(report), indent=1) + "\n"


_FORMATS: dict[str, Callable[[Report], str]] = {".json": _json}


def check_report_path(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UserError(f"{path}: no report has this format", f"End the name in {', '.join(_FORMATS)}.")
    check_writable(path)


def write_report(path: Path, report: Report) -> None:
    write_whole(path, _FORMATS[path.suffix.lower()](report))
