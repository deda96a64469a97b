"""A report as a file, in the format that its suffix names."""

import json
from collections.abc import Callable
from pathlib import Path

import msgspec

from llm_conformance.model.errors import UserError
from llm_conformance.reports.markdown import markdown
from llm_conformance.reports.results import FORMAT, Library, Report
from llm_conformance.transcripts.files import check_writable, write_whole

MAX_BYTES = 256 * 2**20

_HINT = "Give a file that --adapter-report=FILE.json wrote."


def check_report_path(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UserError(f"{path}: no report has this format", f"End the name in {', '.join(_FORMATS)}.")
    check_writable(path)


def write_report(path: Path, report: Report) -> None:
    write_whole(path, _FORMATS[path.suffix.lower()](report))


def read_report(path: Path) -> Report:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: the file is over the limit of {MAX_BYTES >> 20} MiB", _HINT)
        value = json.loads(path.read_bytes())
        if isinstance(value, dict) and isinstance(found := value.get("format"), int) and found > FORMAT:
            message = f"{path}: `format` is {found}, and this release reads up to {FORMAT}"
            raise UserError(message, "Upgrade pytest-llm-conformance.")
        report = msgspec.convert(value, Report)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "Check the path.") from None
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise UserError(f"{path} is not a JSON report: {error}", _HINT) from None
    unlisted = {result.adapter: Library() for result in report.results if result.adapter not in report.adapters}
    return Report(adapters=report.adapters | unlisted, results=report.results)


def _json(report: Report) -> str:
    return json.dumps(msgspec.to_builtins(report), indent=1) + "\n"


def _html(report: Report) -> str:
    from llm_conformance.reports.page import page  # the template engine is slow to import

    return page(report)


_FORMATS: dict[str, Callable[[Report], str]] = {".json": _json, ".md": markdown, ".html": _html}
