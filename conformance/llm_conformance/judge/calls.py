"""The rules about tool calls. Each yields a fault for every way in which it is broken."""

from collections import Counter
from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.judge.pairing import ANY, EXACT, ROUNDED, SAME_ID, SAME_NAME, CallIndex, unpaired
from llm_conformance.model.events import ToolDelta, ToolStart
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.transcript import Expect, FinishedCall, UnfinishedCall
from llm_conformance.model.verdict import Call, Fault


def tool_input_whole(seen: Observation) -> Iterator[Fault]:
    if not seen.wrong_calls:
        return
    expect = seen.expect
    # A wrong call was most likely meant to be one that is missing.
    on_wire: list[FinishedCall | UnfinishedCall] = [*seen.missing_calls, *expect.unfinished_calls, *expect.tool_calls]
    by_id, by_name = CallIndex(on_wire, SAME_ID), CallIndex(on_wire, SAME_NAME)
    # A library that runs nothing, and says that the turn was truncated, leaves the application a way to know.
    is_told = seen.finish == expect.ending and expect.ending in ("length", "content_filter")
    warns_of_it = is_told and seen.declared.view in ("result", "events") and seen.mode not in HISTORY_MODES
    # JSON lets a parser hold every number as a double, and JavaScript's does.
    but_for_rounding = CallIndex(seen.missing_calls, ROUNDED)
    for call in seen.wrong_calls:
        meant = by_id.find(call) or by_name.find(call)
        if exact := but_for_rounding.find(call, remove=True):
            yield Fault("wrong-input", "call", call.input, exact.input, call, is_minor=True)
        elif meant is None:
            yield Fault("invented-call", "call", call.input, call=call)
        elif isinstance(meant, UnfinishedCall):
            yield Fault("unfinished-call", "call", call.input, expect.ending, call, is_minor=warns_of_it)
        elif call.name == meant.name and (call.id == meant.id or None in (call.id, meant.id)):
            yield Fault("wrong-input", "call", call.input, meant.input, call)
        else:
            yield Fault("wrong-identity", "call", call.input, Call(meant.id, meant.name, meant.input), call)


def tool_runs_once(seen: Observation) -> Iterator[Fault]:
    for call in seen.repeated_calls:
        yield Fault("repeated-call", "call", call=call)
    # A call that ran with part of its input and again with all of it ran twice too.
    if not seen.wrong_calls:
        return
    times_handed_over = Counter(call.id for call in seen.handed_over)
    times_on_wire = _id_counts(seen.expect)
    for call in seen.wrong_calls:
        if call.id and 0 < times_on_wire[call.id] < times_handed_over[call.id]:
            yield Fault("repeated-call", "call", call=call)


def tool_not_lost(seen: Observation) -> Iterator[Fault]:
    if not seen.finished_normally or not (seen.missing_calls or seen.expect.unfinished_calls):
        return
    # A call that was handed over wrongly is not lost as well: that is tool-input-whole's charge.
    candidates: list[FinishedCall | UnfinishedCall] = [*seen.missing_calls, *seen.expect.unfinished_calls]
    _, not_handed_over = unpaired(seen.wrong_calls, candidates, SAME_ID, SAME_NAME)
    aborted_ids = set(seen.aborted_ids)
    unfinished = []
    for call in not_handed_over:
        if isinstance(call, UnfinishedCall):
            unfinished.append(call)
        else:
            code = "whole-call-aborted" if call.id and call.id in aborted_ids else "whole-call-dropped"
            yield Fault(code, "call", call=Call(call.id, call.name))

    # The abort of a finished call says nothing of an unfinished one. Any other abort may stand for one.
    finished_ids = {call.id for call in seen.expect.tool_calls} - {call.id for call in unfinished} - {None}
    aborts = [Call(call_id, None) for call_id in seen.aborted_ids if call_id not in finished_ids]
    _, unmentioned = unpaired(aborts, unfinished, SAME_ID, ANY)
    for call in unmentioned:
        yield Fault("unfinished-call-dropped", "call", call=Call(call.id, call.name))


def tool_order(seen: Observation) -> Iterator[Fault]:
    if seen.declared.view not in ("result", "events") or seen.wrong_calls or seen.repeated_calls:
        return
    # Of several calls that are alike the index gives the first, so only calls that differ can be out of order.
    on_wire = CallIndex(seen.expect.tool_calls, EXACT)
    positions = {id(call): position for position, call in enumerate(seen.expect.tool_calls)}
    previous: tuple[int, Call] | None = None
    for call in _in_the_order_shown(seen):
        position = positions.get(id(on_wire.find(call, remove=True)))
        if position is None:
            continue
        if previous and position < previous[0]:
            yield Fault("out-of-order", "call", Call(previous[1].id, previous[1].name), call=Call(call.id, call.name))
            return
        previous = position, call


def _in_the_order_shown(seen: Observation) -> list[Call]:
    """Calls may end in another order than they began, so each one's place is where the library first showed it."""
    starts = [event.id for event in seen.events if isinstance(event, ToolStart | ToolDelta) and event.id]
    places = {call_id: place for place, call_id in enumerate(dict.fromkeys(starts))}
    if not all(call.id in places for call in seen.handed_over):
        return seen.handed_over
    return sorted(seen.handed_over, key=lambda call: places[call.id or ""])


def tool_lifecycle(seen: Observation) -> Iterator[Fault]:
    yield from _reused_indexes(seen)
    if not seen.announced:
        return
    times_on_wire = _id_counts(seen.expect)
    opened = len(seen.announced)
    for call_id, times in Counter(start.id for start in seen.announced).items():
        repeats = times - max(1, times_on_wire[call_id])
        if call_id and repeats > 0:
            opened -= repeats
            yield Fault("announced-again", "call", times, call=Call(call_id, None))
    closed = len(seen.handed_over) + len(seen.aborted_ids)
    has_ended = bool(seen.finishes or seen.failures)
    if opened > closed and has_ended and not seen.log.raised:
        yield Fault("left-open", "ending", opened - closed, opened)


def _reused_indexes(seen: Observation) -> Iterator[Fault]:
    """Applications join fragments by index, so a library may give two calls the same one only if the wire did."""
    ids: dict[int, str] = {}
    for event in seen.events:
        if not (isinstance(event, ToolDelta) and event.index is not None and event.id and event.name):
            continue
        if ids.setdefault(event.index, event.id) != event.id:
            if seen.is_regular and not seen.protocol.calls_may_share_an_index:
                yield Fault("index-reused", "call", event.index, call=Call(event.id, event.name))
            return


def _id_counts(expect: Expect) -> Counter[str | None]:
    return Counter([call.id for call in expect.tool_calls] + [call.id for call in expect.unfinished_calls])
