"""The property `fields`: the same turn, with other values in the fields that do not carry its meaning.

A stream has either one quirk that a corpus case shows, and is a `must` if that case's sender is in scope, or any number
of changes that no case shows, and is then optional. Cited quirks are never mixed, since no known sender has both.
"""

import copy
import dataclasses
import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from llm_conformance.fuzz import turns
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.samples import Sample, StreamBuilder, Variation, as_optional, tolerating_rejection
from llm_conformance.fuzz.steps import NORMAL_REASONS, Steps, end_of
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Tolerated, Transcript, UnfinishedCall, Wire
from llm_conformance.model.turn import Think
from llm_conformance.protocols.field_table import (
    ABSENT,
    CHANGING,
    Edit,
    Extra,
    FieldTable,
    Quirk,
    Shape,
    Special,
    Where,
    Which,
    uncited,
)
from llm_conformance.protocols.packing import Precedent

_FULL_TURN = (Think("Two"), Think(" cities."), *turns.TWO_CALLS)
_NEW_WORD = "something_new"
_NEW_FIELD = "new_field"
_MOST_NAMED = 3
_MOST_AT_RANDOM = 8
_SLICES: dict[Which, slice] = {
    "each": slice(None),
    "the first": slice(1),
    "the last": slice(-1, None),
    "each later": slice(1, None),
}
_GAPS: dict[Where, slice] = {  # the frames that get an extra one before them
    "before the first frame": slice(1),
    "after the first frame": slice(1, 2),
    "before the last frame": slice(-1, None),
    "between all frames": slice(1, None),
}
_IN_WORDS = {ABSENT: "absent", CHANGING: "changing", Special.AS_TEXT: "as a string", Special.AS_FLOAT: "as a float"}


@dataclass(frozen=True)
class FieldChanges(Variation):
    quirks: tuple[Quirk, ...]

    @property
    def precedent(self) -> Precedent | None:
        return self.quirks[0].precedent if len(self.quirks) == 1 else None

    @property
    def description(self) -> str:
        if len(self.quirks) > _MOST_NAMED:
            return f"{len(self.quirks)} changes"
        changes = " and ".join(_describe(change) for quirk in self.quirks for change in quirk.changes)
        return f"{changes}, as in the case {self.precedent.case}" if self.precedent else changes

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        wire = changed(transcript.wire, self.quirks, builder.protocol.field_table)
        if wire is None:
            return transcript
        transcript = replace(transcript, wire=wire)
        if not builder.is_in_scope(self.precedent):
            return _tolerating_aborted_calls(as_optional(transcript))
        return tolerating_rejection(transcript) if self.quirks[0].may_reject else transcript

    def simpler(self) -> Iterable[Variation]:
        """Either half, which finds one guilty change quickly. Then all but one, for a fault that needs several."""
        count = len(self.quirks)
        if count == 1:
            yield from (FieldChanges((quirk,)) for quirk in _in_one_gap(self.quirks[0]))
        else:
            yield FieldChanges(self.quirks[: count // 2])
            yield FieldChanges(self.quirks[count // 2 :])
        if count > 2:
            for index in range(count):
                yield FieldChanges(self.quirks[:index] + self.quirks[index + 1 :])


def _in_one_gap(quirk: Quirk) -> Iterator[Quirk]:
    """A frame that is added everywhere, added once."""
    match quirk.changes:
        case (Extra(where="between all frames") as extra,):
            for where in ("after the first frame", "before the last frame"):
                yield dataclasses.replace(quirk, changes=(dataclasses.replace(extra, where=where),))


def _describe(change: Edit | Extra) -> str:
    if isinstance(change, Extra):
        return f"{change.name} {change.where}"
    if change.key == _NEW_FIELD:
        return f"an unknown field in {change.which} {change.shape.name}"
    value = change.value
    state = _IN_WORDS[value] if isinstance(value, Special) else f"set to {json_values.compact(value)}"
    return f"`{change.key}` {state} in {change.which} {change.shape.name}"


def _tolerating_aborted_calls(transcript: Transcript) -> Transcript:
    """A client may refuse the calls and not the whole stream, as when a call's last copy contradicts the others."""
    if not transcript.expect.tool_calls:
        return transcript
    aborted = [UnfinishedCall(id=call.id, name=call.name) for call in transcript.expect.tool_calls]
    why = "The fields are unusual, and a call that is aborted is not lost in silence."
    refusal = Tolerated(name="refuses-calls", why=why, tool_calls=[], unfinished_calls=aborted)
    return replace(transcript, tolerate=[*transcript.tolerate, refusal])


# Changing a wire


class _OpenFrame:
    """A frame whose JSON can be edited in place. `value` includes the envelope, or is None if it is no object."""

    def __init__(self, frame: Frame, envelope: dict[str, Any]) -> None:
        self._frame = frame
        self.has_envelope = isinstance(frame.data, dict)
        value = envelope | frame.data if isinstance(frame.data, dict) else json_values.parse(frame.data or "")
        self.value = copy.deepcopy(value) if isinstance(value, dict) else None
        self.type = str((self.value or {}).get("type", "chunk" if self.has_envelope else "bare"))

    def closed(self, envelope: dict[str, Any]) -> Frame:
        if self.value is None:
            return self._frame
        if not self.has_envelope:
            return replace(self._frame, data=json_values.compact(self.value))
        return replace(self._frame, data={key: value for key, value in self.value.items() if key not in envelope})


def objects_of(shape: Shape, wire: Wire) -> list[dict[str, Any]]:
    return _find(shape, [_OpenFrame(frame, wire.envelope) for frame in wire.frames])


def changed(wire: Wire, quirks: Sequence[Quirk], table: FieldTable) -> Wire | None:
    """None if the quirks change nothing in this wire."""
    changes = [change for quirk in quirks for change in quirk.changes]
    frames = [_OpenFrame(frame, wire.envelope) for frame in wire.frames]
    before = json_values.compact([frame.value for frame in frames])

    # All are found first, since an edit may remove what another's objects are known by.
    targets = [(change, _targets(change, frames)) for change in changes if isinstance(change, Edit)]
    for change in changes:
        if isinstance(change, Extra):
            frames = _with_extra(change, frames, wire.envelope, table.counter)
    for edit, objects in targets:
        for number, found in enumerate(objects):
            _edit(found, edit, number)

    if json_values.compact([frame.value for frame in frames]) == before:
        return None
    envelope = _still_shared(wire.envelope, frames)
    return replace(wire, envelope=envelope, frames=[frame.closed(envelope) for frame in frames])


def _find(shape: Shape, frames: list[_OpenFrame]) -> list[dict[str, Any]]:
    return [found for frame in frames if frame.value for found in shape.objects_in(frame.type, frame.value)]


def _targets(edit: Edit, frames: list[_OpenFrame]) -> list[dict[str, Any]]:
    objects = _find(edit.shape, frames)
    if edit.only_if_unset:
        objects = [found for found in objects if not found.get(edit.key)]
    return objects[_SLICES[edit.which]]


def _edit(found: dict[str, Any], edit: Edit, number: int) -> None:
    old = found.get(edit.key)
    if not isinstance(edit.value, Special):
        found[edit.key] = copy.deepcopy(edit.value)
    elif edit.value is ABSENT:
        found.pop(edit.key, None)
    elif edit.value is CHANGING:
        found[edit.key] = old + number if type(old) is int else f"{old or _NEW_WORD}{number}"
    elif type(old) is int:
        found[edit.key] = str(old) if edit.value is Special.AS_TEXT else float(old)


def _with_extra(
    extra: Extra, frames: list[_OpenFrame], envelope: dict[str, Any], counter: str | None
) -> list[_OpenFrame]:
    positions = range(len(frames))[_GAPS[extra.where]]
    result = []
    for position, frame in enumerate(frames):
        if position in positions:
            result.append(_OpenFrame(Frame(event=extra.event, data=extra.data), envelope))
        result.append(frame)
    if counter:
        numbered = [frame.value for frame in result if frame.value and counter in frame.value]
        for number, value in enumerate(numbered):
            value[counter] = number
    return result


def _still_shared(envelope: dict[str, Any], frames: list[_OpenFrame]) -> dict[str, Any]:
    """The part of the envelope that no frame has changed."""
    values = [frame.value or {} for frame in frames if frame.has_envelope]
    shared = {}
    for key, usual in envelope.items():
        if all(type(value.get(key)) is type(usual) and value[key] == usual for value in values):
            shared[key] = usual
    return shared


# The changes that follow from a table's shapes


@functools.cache
def derived_edits(table: FieldTable) -> dict[tuple[str, bool], list[Edit]]:
    """The edits by their kind, and by whether the key is optional. A strict client accepts more of those that are."""
    groups = defaultdict(list)
    for shape in table.shapes:
        for marked_key, values, only_if_unset in _values_by_key(shape):
            key = marked_key.removesuffix("?")
            for kind, value in values.items():
                groups[kind, key != marked_key].append(Edit(shape, key, value, only_if_unset=only_if_unset))
    return dict(groups)


def _values_by_key(shape: Shape) -> Iterator[tuple[str, dict[str, Any], bool]]:
    """Each key, its values by their kind, and whether it varies only where it is unset."""
    missing = {"absent": ABSENT, "null": None}
    for key, usual in shape.free.items():
        values = missing | {"empty": type(usual)(), "retyped": _of_neighbouring_type(usual)}
        if key.endswith("?"):
            values["filled"] = usual
        if isinstance(usual, str):
            values |= {"new word": _NEW_WORD, "changing": CHANGING}
        elif type(usual) is int:
            values |= {"changing": CHANGING, "float": Special.AS_FLOAT}
        yield key, values, False
    for key in shape.implied.split():
        yield key, missing, False
    for key, empty in shape.unset.items():
        yield key, missing if empty is None else missing | {"empty": empty}, True
    yield f"{_NEW_FIELD}?", {"new field": {"type": _NEW_WORD, "values": [1, None]}}, False


def _of_neighbouring_type(usual: Any) -> Any:
    """What a server in another language might make of it, as PHP writes an empty object as a list."""
    if isinstance(usual, bool):
        return int(usual)
    if isinstance(usual, int | float):
        return str(usual)
    if isinstance(usual, str):
        return 1
    return [] if isinstance(usual, dict) else {}


# Samples


def fixed(builder: StreamBuilder) -> Iterator[Sample]:
    """The cited quirks come first, so that no time-out on another stream keeps a `must` from being tried."""
    table = builder.protocol.field_table
    full = _FULL_TURN if builder.tools else turns.REASONED

    def on(steps: Steps, quirks: Iterable[Quirk]) -> list[Sample]:
        wire = builder.transcript(Sample(steps)).wire
        effective = tuple(quirk for quirk in quirks if changed(wire, [quirk], table))
        return [Sample(steps, variations=(FieldChanges(effective),))] if effective else []

    for quirk in (*table.quirks, *table.copies):
        yield from on(full, [quirk]) or on(turns.FAILED, [quirk])

    groups = derived_edits(table)
    for edits in groups.values():
        yield from on(full, map(uncited, edits))
    # What a client keeps from the first frame, or takes from the last.
    in_one_frame: dict[str, Which] = {"absent": "the first", "null": "the last"}
    for kind, which in in_one_frame.items():
        edits = groups[kind, True] + groups.get((kind, False), [])
        yield from on(turns.PLAIN, [uncited(dataclasses.replace(edit, which=which)) for edit in edits])
    for steps in (turns.TRUNCATED, turns.FAILED):
        for kind in ("absent", "null", "new word"):
            yield from on(steps, map(uncited, groups.get((kind, True), [])))


def generate(choose: Chooser, builder: StreamBuilder) -> Sample:
    table = builder.protocol.field_table
    steps = choose.one_of([steps for steps in (*turns.BASE_TURNS, _FULL_TURN) if builder.allows(steps)])
    if choose.one_time_in(4):
        return Sample(steps, variations=(FieldChanges((choose.one_of(table.quirks),)),))

    groups = list(derived_edits(table).values())

    def any_edit() -> Quirk:
        edit = choose.one_of(choose.one_of(groups))
        return uncited(dataclasses.replace(edit, which=choose.one_of(("each", *_SLICES))))

    quirks = choose.several(any_edit, 1, _MOST_AT_RANDOM)
    if table.copies and end_of(steps).reason in NORMAL_REASONS and choose.one_time_in(3):
        quirks = [choose.one_of(table.copies)]
    return Sample(steps, variations=(FieldChanges(tuple(quirks)),))
