"""A report as a file, in the format that its suffix names: JSON, Markdown or HTML."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from llm_conformance.model.errors import UserError
from llm_conformance.reports.causes import causes_of
from llm_conformance.reports.markdown import TITLE, markdown
from llm_conformance.reports.results import FORMAT, Library, Report
from llm_conformance.transcripts.files import check_writable, write_whole

MAX_BYTES = 256 * 2**20

_HINT = "Give a file that --adapter-report=FILE.json wrote."


@dataclass(frozen=True)
class _Format:
    text_of: Callable[[Report], str]
    holds_report: Callable[[Path], bool]


def check_report_path(path: Path) -> None:
    """Raises if no report can be written there, or if it would replace a file that is no report."""
    if path.suffix.lower() not in _FORMATS:
        raise UserError(f"{path}: no report has this format", f"End the name in {', '.join(_FORMATS)}.")
    check_writable(path)
    try:
        has_content = path.is_file() and path.stat().st_size > 0
        if has_content and not _FORMATS[path.suffix.lower()].holds_report(path):
            raise UserError(f"{path} exists and is not a report", "Give the report another name, or delete the file.")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "Choose another path.") from None


def write_report(path: Path, report: Report) -> None:
    check_report_path(path)  # the file may have appeared during the run
    write_whole(path, _FORMATS[path.suffix.lower()].text_of(report))


def read_report(path: Path) -> Report:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: the file is over the limit of {MAX_BYTES >> 20} MiB", _HINT)
        value = json.loads(path.read_bytes())
        if isinstance(value, dict) and isinstance(found := value.get("format"), int) and found > FORMAT:
            message = f"{path}: `format` is {found}, and this release reads up to {FORMAT}"
            raise UserError(message, "Upgrade pytest-llm-conformance.")
        report = msgspec.convert(value, Report)
        if "format" not in value:  # other programs write `results` too
            raise ValueError("it has no `format`")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "Check the path.") from None
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise UserError(f"{path} is not a JSON report: {error}", _HINT) from None
    unlisted = {result.adapter: Library() for result in report.results if result.adapter not in report.adapters}
    return msgspec.structs.replace(report, format=FORMAT, adapters=report.adapters | unlisted)


def _json(report: Report) -> str:
    report = msgspec.structs.replace(report, causes=causes_of(report.results))
    return msgspec.json.format(json.dumps(msgspec.to_builtins(report)), indent=1) + "\n"


def _html(report: Report) -> str:
    from llm_conformance.reports.page import page  # the template engine is slow to import

    return page(report)


def _holds_json(path: Path) -> bool:
    try:
        read_report(path)
    except UserError:
        return False
    return True


def _holds_markdown(path: Path) -> bool:
    return re.match(rf"## {TITLE}\n\n(\*\*Partial|\| Adapter \|)", _beginning(path)) is not None


def _holds_html(path: Path) -> bool:
    return f"<title>{TITLE}</title>" in _beginning(path)


def _beginning(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(1000)


_FORMATS = {
    ".json": _Format(_json, _holds_json),
    ".md": _Format(markdown, _holds_markdown),
    ".html": _Format(_html, _holds_html),
}
