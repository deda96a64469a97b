"""From bytes to what a stream says, with the tolerated readings that its framing allows in any protocol."""

import msgspec

from llm_conformance import protocols
from llm_conformance.framing import Framing
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import NORMAL_ENDINGS, Expect, Tolerated, Transcript
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol, Reading

_DROPS_FRAME = "drops-unterminated-frame"
_REJECTS_FRAME = Tolerated(
    name="rejects-partial-frame", why="The body ends inside a frame, so more was on its way.", ending="cut"
)
_REJECTS_LINES = Tolerated(
    name="rejects-stray-lines",
    why="Lines outside the framing may be an error, or what is left of a frame.",
    ending="cut",
)
_REJECTS_DAMAGE = Tolerated(
    name="rejects-damaged-frame", why="A reader must stop at a frame that is damaged.", ending="cut"
)
_REPORTS_ABORT = Tolerated(
    name="reports-abort", why="The socket was cut before the end of the HTTP body.", ending="cut"
)


def read(protocol: Protocol, delivery: Delivery) -> Reading:
    """The reference reading of a response. Any bytes have one."""
    if delivery.refused:
        error = fields.error_message(json_values.parse(delivery.body.decode(errors="replace")))
        return Reading(Expect(ending="error", error=error), [], [f"HTTP status {delivery.status}"])

    protocol = protocol.for_body(delivery)
    stream = protocol.framing.split(delivery.body)
    reader = protocol.reader()
    for message in stream.messages:
        reader.feed(message)
    reading = reader.reading()

    last = stream.unterminated
    if last and (last.value is not json_values.BROKEN or last.data in protocols.sentinels()):
        reader.feed(last)
        reading = _tolerating_dropped_frame(protocol.framing, with_frame=reader.reading(), without_frame=reading)
    elif last:
        reading = _tolerating_cut(reading, _REJECTS_FRAME, "the body ends inside a frame")
    if stream.stray:
        reading = _tolerating_cut(reading, _REJECTS_LINES, "lines that are no SSE field")
    if stream.damage:
        reading = _tolerating_cut(reading, _REJECTS_DAMAGE, stream.damage)
    if delivery.abort:
        reading = _tolerating_cut(reading, _REPORTS_ABORT, "the socket was cut")
    return reading


def standard_readings(transcript: Transcript) -> list[Tolerated]:
    """The tolerated readings that follow from the shape of its stream.

    One that replaces a key on which the reader and `expect` differ is left out, since it rests on the misreading.
    """
    reading = read(protocols.get(transcript.protocol), protocols.delivery_of(transcript))
    if not reading.tolerate:
        return []
    misread = set(differing_keys(transcript.expect, reading.expect))
    if transcript.expect.ending in NORMAL_ENDINGS and reading.expect.ending in NORMAL_ENDINGS:
        misread.discard("ending")
    return [other for other in reading.tolerate if all(getattr(other, key) is msgspec.UNSET for key in misread)]


def differing_keys(written: Expect, read: Expect) -> list[str]:
    """The keys of `expect` on which the two differ. `usage` may be left out, and is then unchecked."""
    ours, theirs = msgspec.to_builtins(written), msgspec.to_builtins(read)
    keys = (key for key in Expect.__struct_fields__ if key != "usage" or written.usage)
    return [key for key in keys if not json_values.same(ours.get(key), theirs.get(key))]


def irregularities(reading: Reading) -> list[str]:
    expect, found = reading.expect, list(reading.oddities)
    if expect.unfinished_calls:
        found.append("an unfinished call")
    if expect.ending in ("cut", "error"):
        found.append("no ending" if expect.ending == "cut" else "an error")
    return found


def _tolerating_dropped_frame(framing: Framing, with_frame: Reading, without_frame: Reading) -> Reading:
    """The reading with the last frame, which also tolerates every reading that the stream has without it."""
    name, why = _DROPS_FRAME, framing.why_drop_unterminated
    alternatives = {name: without_frame.expect}
    for tolerated in without_frame.tolerate:
        alternatives[f"{name}-and-{tolerated.name}"] = tolerated.over(without_frame.expect)

    tolerate = list(with_frame.tolerate)
    for label, alternative in alternatives.items():
        if alternative != with_frame.expect:
            tolerate.append(Tolerated.between(with_frame.expect, alternative, label, why))
    return Reading(with_frame.expect, tolerate, [*with_frame.oddities, f"no {framing.terminator} after the last frame"])


def _tolerating_cut(reading: Reading, cut: Tolerated, oddity: str) -> Reading:
    """The reading with one more oddity, and with `cut` tolerated unless a client may already fail in that way."""
    expect, tolerate = reading.expect, list(reading.tolerate)
    already_tolerated = any(other.over(expect) == cut.over(expect) for other in tolerate)
    if expect.ending not in ("cut", "error") and not already_tolerated:
        tolerate.append(cut)
    return Reading(expect, tolerate, [*reading.oddities, oddity])
