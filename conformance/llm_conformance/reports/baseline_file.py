"""A baseline as it is stored. Formats 1 and 2 are read, and 2 is written. docs/running.md describes both."""

import contextlib
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from llm_conformance.judge.rules import RULES
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.verdict import ENDING_KINDS
from llm_conformance.reports.results import AdapterRecord
from llm_conformance.transcripts.document import Document, read_text
from llm_conformance.transcripts.files import write_whole

FORMAT = 2

_BY_CHANCE_IN_FORMAT_1 = " (by chance)"
_SECONDS_TO_WAIT_FOR_LOCK = 30
_HINT = "Mend the baseline, or delete it and run with --adapter-baseline-update."


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A known failure."""

    did: list[str] = []
    """What the library did. Without it, any way of breaking the invariant is known."""
    by_chance: bool = False
    """Whether a run that does not see the failure proves nothing."""
    why: str | None = None


Entries = dict[str, Entry]
"""Those of one case, by invariant. A fuzz test's key may go on with `@` and a kind of ending."""


class Contents(Struct):
    """Both mappings are by the adapter's name, and `known` is then by case."""

    adapters: dict[str, AdapterRecord] = {}
    known: dict[str, dict[str, Entries]] = {}


class _TopLevel(Struct, forbid_unknown_fields=True):
    """The values are converted one by one, so that an error can name its key and line."""

    format: Literal[1, 2]
    known: dict[str, Any]
    adapters: dict[str, Any] = {}


def read_baseline(path: Path) -> Contents:
    """A file that does not exist is an empty baseline."""
    contents = Contents()
    if not path.exists():
        return contents
    _require_json(path)
    document = Document(path)
    document.require_format(FORMAT)
    top_level = document.convert(_TopLevel, _HINT)
    for adapter in top_level.adapters:
        contents.adapters[adapter] = document.convert(AdapterRecord, _HINT, ["adapters", adapter])
    for adapter in top_level.known:
        cases = document.convert(dict[str, Any], _HINT, ["known", adapter])
        contents.known[adapter] = {case: _read_entries(document, top_level.format, adapter, case) for case in cases}
    return contents


@contextlib.contextmanager
def editing_baseline(path: Path) -> Iterator[Contents]:
    """Reads the file afresh and writes it back, while other updates of it wait."""
    with _lock(path):
        contents = read_baseline(path)
        yield contents
        write_whole(path, _text(contents))


def _require_json(path: Path) -> None:
    """A Document may be YAML, but an update would lose what only YAML can hold, such as comments."""
    try:
        json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}: a baseline is JSON: {error.msg}", _HINT) from None
    except RecursionError:
        pass  # the document's own limit on nesting names the line


def _read_entries(document: Document, file_format: int, adapter: str, case: str) -> Entries:
    at = ["known", adapter, case]
    entries = {}
    if file_format == 1:
        for text in document.convert(list[str], _HINT, at):
            key = text.removesuffix(_BY_CHANCE_IN_FORMAT_1)
            entries[key] = Entry(by_chance=key != text)
    else:
        for key in document.convert(dict[str, Any], _HINT, at):
            entries[key] = document.convert(Entry, _HINT, [*at, key])

    for key in entries:
        invariant, has_ending, ending = key.partition("@")
        if invariant not in RULES:
            hint = choices(invariant, RULES, "Invariants")
            raise document.error(at, f"`{case}`: unknown invariant {invariant}", hint)
        if has_ending and ending not in ENDING_KINDS:
            hint = choices(ending, ENDING_KINDS, "Kinds of ending")
            raise document.error(at, f"`{case}`: unknown kind of ending in {key}", hint)
    return entries


@contextlib.contextmanager
def _lock(path: Path) -> Iterator[None]:
    """The lock is a file beside the baseline, because making one is atomic on every system."""
    target = path.resolve()
    lock = target.with_name(f".{target.name}.lock")
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_LOCK
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        while not _was_created(lock):
            if time.monotonic() > deadline:
                raise UserError(f"{path} is locked by another update", f"If none is running, delete {lock}.")
            time.sleep(0.02)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}", "Choose another path.") from None
    try:
        yield
    finally:
        lock.unlink(missing_ok=True)


def _was_created(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _text(contents: Contents) -> str:
    """Sorted, with one entry on a line, so that a change reads well in a diff."""
    adapters = {}
    for name, record in sorted(contents.adapters.items()):
        features = {protocol: sorted(record.features[protocol]) for protocol in sorted(record.features)}
        adapters[name] = msgspec.to_builtins(AdapterRecord(record.target, features))
    known: dict[str, dict[str, Entries]] = {}
    for name, cases in sorted(contents.known.items()):
        for case, entries in sorted(cases.items()):
            if entries:
                known.setdefault(name, {})[case] = {key: entries[key] for key in sorted(entries, key=_worst_first)}
    return _laid_out({"format": FORMAT, "adapters": adapters, "known": known}) + "\n"


def _worst_first(key: str) -> tuple[int, str]:
    return list(RULES).index(key.partition("@")[0]), key


def _laid_out(value: object, indent: str = "") -> str:
    """JSON in which each key of a dict begins a line, and all else stays on its line."""
    if not isinstance(value, dict) or not value:
        text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
        return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    lines = [f"{indent}  {_laid_out(key)}: {_laid_out(item, indent + '  ')}" for key, item in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
