"""From bytes to what a stream says, with the tolerated readings that its framing allows in any protocol."""

from llm_conformance import protocols
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect, Tolerated
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol, Reading

_DROPS_FRAME = "drops-unterminated-frame", "The SSE standard discards a last event that no blank line follows."
_REJECTS_FRAME = "rejects-partial-frame", "The body ends inside a frame, so more was on its way."
_REJECTS_LINES = "rejects-stray-lines", "Lines outside the framing may be an error, or what is left of a frame."
_REPORTS_ABORT = "reports-abort", "The socket was cut before the end of the HTTP body."


def read(protocol: Protocol, delivery: Delivery) -> Reading:
    """The reference reading of a response. Any bytes have one."""
    if delivery.refused:
        error = fields.error_message(json_values.parse(delivery.body.decode(errors="replace")))
        return Reading(Expect(ending="error", error=error), [], [f"HTTP status {delivery.status}"])

    stream = protocol.framing.split(delivery.body)
    reader = protocol.reader()
    for message in stream.messages:
        reader.feed(message)
    reading = reader.reading()

    if last := stream.unterminated:
        if last.value is not json_values.BROKEN or last.data in protocols.sentinels():
            reader.feed(last)
            reading = _or_without_last_frame(reader.reading(), reading)
        else:
            reading = _or_failure(reading, _REJECTS_FRAME, "the body ends inside a frame")
    if stream.stray:
        reading = _or_failure(reading, _REJECTS_LINES, "lines that are no SSE field")
    if delivery.abort:
        reading = _or_failure(reading, _REPORTS_ABORT, "the socket was cut")
    return reading


def _or_without_last_frame(whole: Reading, without: Reading) -> Reading:
    name, why = _DROPS_FRAME
    others = [(name, without.expect)]
    others += [(f"{name}-and-{reading.name}", reading.over(without.expect)) for reading in without.tolerate]
    tolerate = [Tolerated.between(whole.expect, other, label, why) for label, other in others if other != whole.expect]
    return Reading(whole.expect, whole.tolerate + tolerate, [*whole.oddities, "no blank line after the last frame"])


def _or_failure(reading: Reading, tolerance: tuple[str, str], oddity: str) -> Reading:
    """Also lets a client call the stream cut, where that is a different reading."""
    name, why = tolerance
    cut = Tolerated(name=name, why=why, ending="cut")
    others = [other.over(reading.expect) for other in reading.tolerate]
    tolerate = [] if reading.expect.ending in ("cut", "error") or cut.over(reading.expect) in others else [cut]
    return Reading(reading.expect, reading.tolerate + tolerate, [*reading.oddities, oddity])
