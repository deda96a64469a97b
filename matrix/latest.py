"""Judges a library's newest release in a copy of `plugins/`, and compares it with the pinned one."""

import shutil
import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.reports.comparing import Changes, compare
from llm_conformance.reports.formats import read_report
from llm_conformance.reports.results import Report
from matrix import shown
from matrix.columns import Column, find_columns
from matrix.running import Outcome, run_suite
from matrix.toolchains import Toolchain

_QUOTED_LINES = 15
_pinning = Lock()


def copy_plugins(root: Path) -> Path:
    """Gives the root of the copy."""
    copy = root / "build/latest"
    shutil.rmtree(copy, ignore_errors=True)
    installed = shutil.ignore_patterns("node_modules", "target", "__pycache__")
    shutil.copytree(root / "plugins", copy / "plugins", ignore=installed)
    return copy


def compare_with_newest(pinned: Column, copy: Path, options: Sequence[str]) -> Outcome:
    """The copy gets a report for the page: the newest release's, or the pinned one's if that is all there is."""
    (newest,) = find_columns([pinned.name], copy)
    before = _judged(pinned, options)
    newest.report.parent.mkdir(parents=True, exist_ok=True)
    library = printable(str(before.adapters[pinned.name]))
    try:
        with _pinning:
            _upgrade(type(newest.toolchain), newest.toolchain.folder, copy)
        if newest.toolchain.digest() == pinned.toolchain.digest():
            shutil.copy(pinned.report, newest.report)
            return Outcome(pinned, True, f"{library} is the newest")
        after = _judged(newest, options)
    except UserError as error:
        shutil.copy(pinned.report, newest.report)
        reason = textwrap.indent(shown(error), "  ")
        return Outcome(pinned, True, f"the newest release could not be judged, so the page has {library}\n{reason}")
    (changes,) = compare(before, after)
    (copy / f"{pinned.name}.diff.txt").write_text("\n".join(changes.lines()) + "\n", "utf-8")
    newer = printable(str(after.adapters[pinned.name]))
    changes.heading = f"{library} with newer packages beside it" if newer == library else f"{library} -> {newer}"
    return Outcome(pinned, True, _by_cause(changes))


@cache  # once for all the routes of a gateway
def _upgrade(language: type[Toolchain], folder: Path, copy: Path) -> None:
    language(folder, copy).pin(newest=True)


def _judged(column: Column, options: Sequence[str]) -> Report:
    done = run_suite(column, options)
    if not column.report.exists() or (report := read_report(column.report)).partial:
        raise UserError("\n".join(done.stdout.strip().splitlines()[-_QUOTED_LINES:]))
    return report


def _by_cause(changes: Changes) -> str:
    lines = [next(changes.lines())]
    lines += [f"  mended  {printable(cause)}" for cause in changes.causes_fixed]
    lines += [f"  broke   {printable(cause)}" for cause in changes.causes_that_broke]
    return "\n".join(lines)
