"""The rules for `tolerate`: no reading may permit a wrong call, or reject content for being late."""

import re
from collections.abc import Iterator
from typing import Any

from llm_conformance import protocols
from llm_conformance.authoring import tokens
from llm_conformance.model import json_values
from llm_conformance.model.transcript import NORMAL_ENDINGS, Tolerated, Transcript
from llm_conformance.protocols.base import Late, Reading
from llm_conformance.protocols.reading import differing_keys, standard_readings
from llm_conformance.transcripts.dumper import flow

Problem = tuple[list[str | int], str, str]
"""The path of a key, the message and the hint."""

_PUNCTUATION = re.compile(r"""[\s"']""")


def problems(transcript: Transcript, reading: Reading) -> Iterator[Problem]:
    """What is wrong with the tolerated readings that a file spells out."""
    expect = transcript.expect
    standard = {other.name: other for other in standard_readings(transcript)}
    names: set[str] = set()
    for index, other in enumerate(transcript.tolerate):
        at: list[str | int] = ["tolerate", index]
        if other.name in names:
            yield at, f"two readings are named {other.name}", "Rename one."
        elif other.name not in standard:
            for fault in _faults(other, transcript, reading):
                yield at, f"the reading {other.name} {fault}", "Remove it."
        elif differing_keys(other.over(expect), standard[other.name].over(expect)):
            yield at, f"{other.name} is not the standard reading of that name", f"Write {flow(standard[other.name])}"
        names.add(other.name)
    for name, other in standard.items():
        if name not in names and transcript.format < 2:
            hint = f"Write `format: 2`, which implies it, or add to `tolerate`: {flow(other)}"
            yield ["tolerate"], f"the standard reading {name} is missing", hint


def _faults(other: Tolerated, transcript: Transcript, reading: Reading) -> Iterator[str]:
    """Why a reading that the contributor wrote may not be tolerated."""
    expect = transcript.expect
    result = other.over(expect)
    if result == expect:
        yield "is the same as `expect`"
    readings = [expect, *(standard.over(expect) for standard in reading.tolerate)]
    inputs = [call.input for known in readings for call in known.tool_calls]
    for call in result.tool_calls:
        is_known = any(json_values.same(call.input, whole) for whole in inputs)
        if not is_known and not _is_spelled_out(call.input, transcript):
            yield f"permits a call of {call.name} with input that is partial or not on the wire"
    only_late = reading.oddities and all(isinstance(oddity, Late) for oddity in reading.oddities)
    if only_late and expect.ending in NORMAL_ENDINGS and not expect.unfinished_calls and result.ending == "error":
        yield "rejects well-formed content for coming after the finish reason"


def _is_spelled_out(value: Any, transcript: Transcript) -> bool:
    """Whether the deltas have all of it, quotes and spaces aside. A lone `{}` is only ever a placeholder."""
    protocol = protocols.get(transcript.protocol).for_body(transcript.wire)
    found = list(tokens.scan(protocol, protocols.delivery_of(transcript).body))
    texts = []
    for grouping in tokens.GROUPINGS:
        texts += [_PUNCTUATION.sub("", tokens.joined(channel)) for channel in tokens.channels(found, grouping)]
    if isinstance(value, dict):
        wanted = _PUNCTUATION.sub("", json_values.compact(value))
        return bool(value) and any(wanted in text for text in texts)
    return bool(value) and _PUNCTUATION.sub("", str(value)) in texts
