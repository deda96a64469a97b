"""Each case's events as a syrupy snapshot: one text file, at DIR/<adapter>/<protocol>/<case>.txt."""

import difflib
import itertools
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

from syrupy.assertion import SnapshotAssertion
from syrupy.data import SnapshotCollections
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode
from syrupy.location import PyTestLocation

from llm_conformance.model.display import printable
from llm_conformance.model.events import Event, ToolAborted, ToolCall
from llm_conformance.reports.wording import event_line


def snapshot_change(snapshot: SnapshotAssertion, folder: Path, adapter: str, case: str, events: list[Event]) -> str:
    """How the events differ from their snapshot, or nothing if they do not or it was just updated."""
    path = folder / quote(adapter, safe="@") / f"{case}.txt"
    text = "".join(f"{line}\n" for line in _lines(events))
    if snapshot.use_extension(_stored_at(path)) == text:
        return ""
    if not path.exists():
        return printable(f"There is no snapshot at {path}. Write it with --snapshot-update.")
    stored = path.read_text("utf-8", "replace").splitlines()
    changes = [line for line in difflib.ndiff(stored, text.splitlines()) if not line.startswith("?")]
    return "\n".join(map(printable, [f"The events differ from {path}. Accept them with --snapshot-update.", *changes]))


def _lines(events: list[Event]) -> list[str]:
    """Neighbouring calls are sorted, since tools that run in threads report in any order."""
    lines = []
    for are_calls, run in itertools.groupby(events, lambda event: isinstance(event, ToolCall | ToolAborted)):
        texts = [event_line(event, width=sys.maxsize) for event in run]
        lines += sorted(texts) if are_calls else texts
    return lines


def _stored_at(path: Path) -> type[SingleFileSnapshotExtension]:
    class EventsExtension(SingleFileSnapshotExtension):
        _write_mode = WriteMode.TEXT
        file_extension = "txt"

        @classmethod
        def get_location(cls, **_: Any) -> str:
            return str(path)

        @classmethod
        def get_snapshot_name(cls, *, test_location: PyTestLocation, **_: Any) -> str:
            return test_location.snapshot_name

        def discover_snapshots(self, **_: Any) -> SnapshotCollections:
            """None, so that syrupy never takes the snapshot of a case that did not run for an unused one."""
            return SnapshotCollections()

    return EventsExtension
