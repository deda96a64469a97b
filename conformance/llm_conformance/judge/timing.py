"""The rules about when a client acts. They read the order of the log, and never a clock."""

from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.model.events import Cancelled, ToolCall
from llm_conformance.model.log import Received, WaitedOut
from llm_conformance.model.verdict import Call, Fault

_CODES = {"text": "buffered", "cancel": "buffered", "end": "waited-for-close", "hang-up": "socket-left-open"}


def streams_live(seen: Observation) -> Iterator[Fault]:
    for waited_out in seen.log.all_of(WaitedOut):
        has_cancelled = Cancelled() in seen.log.entries[: seen.log.entries.index(waited_out)]
        # A client that buffers never got as far as its cancel.
        code = "buffered" if waited_out.until == "hang-up" and not has_cancelled else _CODES[waited_out.until]
        yield Fault(code, "run")


def cancel_stops(seen: Observation) -> Iterator[Fault]:
    entries = seen.log.entries
    for entry in entries[entries.index(Cancelled()) :] if Cancelled() in entries else []:
        if isinstance(entry, ToolCall):
            yield Fault("ran-after-cancel", "call", call=Call(entry.id, entry.name))
        elif isinstance(entry, Received) and (entry.asks_for_a_turn or seen.repeats_the_turn(entry)):
            yield Fault("asked-after-cancel", "run")
