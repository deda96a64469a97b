"""The invariants about tool calls. Each yields a message for every way in which it is broken."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from llm_conformance.judge.observation import Handed, Observation
from llm_conformance.model.display import printable, quoted, shortened
from llm_conformance.model.transcript import Expect, FinishedCall, UnfinishedCall


def tool_input_whole(seen: Observation, expect: Expect) -> Iterator[str]:
    strays, missing = _unpaired(seen.handed, expect.tool_calls, Handed.equals)
    for call in strays:
        if not any(map(call.equals, expect.tool_calls)):
            yield f"{_label(call)} was handed over with {quoted(call.input)}, but {_instead(call, missing, expect)}"


def tool_runs_once(seen: Observation, expect: Expect) -> Iterator[str]:
    strays, _ = _unpaired(seen.handed, expect.tool_calls, Handed.equals)
    repeats = [call for call in strays if any(map(call.equals, expect.tool_calls))]
    # A call that ran with part of its input and again with all of it ran twice too.
    handed_ids, wire_ids = Counter(call.id for call in seen.handed), _wire_ids(expect)
    repeats += [call for call in strays if call.id and 0 < wire_ids[call.id] < handed_ids[call.id]]
    for call in repeats:
        yield f"{_label(call)} was handed over more than once"


def tool_not_lost(seen: Observation, expect: Expect) -> Iterator[str]:
    if not seen.finished_normally(expect):
        return
    # A call that was handed over wrongly is not lost as well: that is tool-input-whole's charge.
    strays, missing = _unpaired(seen.handed, expect.tool_calls, Handed.equals)
    strays = [call for call in strays if not any(map(call.equals, expect.tool_calls))]
    _, missing_or_open = _unpaired(strays, [*missing, *expect.unfinished_calls], _same_id, _same_name)
    for call in missing_or_open:
        if isinstance(call, FinishedCall):
            fate = "was aborted" if call.id and call.id in seen.aborted else "was never handed over"
            yield f"{_label(call)} is whole on the wire, but it {fate} and the turn finished normally"

    unfinished = [call for call in missing_or_open if isinstance(call, UnfinishedCall)]
    finished_ids = {call.id for call in expect.tool_calls} - {call.id for call in unfinished} - {None}
    aborts = [Handed(call_id, None, None) for call_id in seen.aborted if call_id not in finished_ids]
    for call in _unpaired(aborts, unfinished, _same_id, lambda abort, call: True)[1]:
        yield f"{_label(call)} is unfinished on the wire, but it was not aborted and the turn finished normally"


def tool_lifecycle(seen: Observation, expect: Expect) -> Iterator[str]:
    announced, wire_ids = Counter(start.id for start in seen.started), _wire_ids(expect)
    repeated = {call_id: n - max(1, wire_ids[call_id]) for call_id, n in announced.items() if call_id}
    for call_id, extra in repeated.items():
        if extra > 0:
            yield f"{printable(call_id)} was announced {announced[call_id]} times"
    opened = len(seen.started) - sum(max(0, extra) for extra in repeated.values())
    closed = len(seen.handed) + len(seen.aborted)
    if opened > closed and not seen.trace.raised and (seen.finishes or seen.failures):
        yield f"of {opened} announced, {opened - closed} was neither handed over nor aborted"


def _unpaired(
    handed: Sequence[Handed], calls: Sequence[Any], *fits: Callable[[Handed, Any], bool]
) -> tuple[list[Handed], list[Any]]:
    """Pairs the two sides one to one, by each test in turn, and returns what is left of both."""
    left = sorted(handed, key=lambda call: call.id is None)  # one without an id must not take another's place
    right = sorted(calls, key=lambda call: call.id is None)
    for fit in fits:
        strays = []
        for call in left:
            index = next((index for index, other in enumerate(right) if fit(call, other)), None)
            if index is None:
                strays.append(call)
            else:
                del right[index]
        left = strays
    return left, right


def _same_id(handed: Handed, call: FinishedCall | UnfinishedCall) -> bool:
    return bool(handed.id) and handed.id == call.id


def _same_name(handed: Handed, call: FinishedCall | UnfinishedCall) -> bool:
    return (handed.name or None) == call.name


def _wire_ids(expect: Expect) -> Counter[str | None]:
    return Counter([call.id for call in expect.tool_calls] + [call.id for call in expect.unfinished_calls])


def _instead(handed: Handed, missing: list[FinishedCall], expect: Expect) -> str:
    """What the wire has in place of a call that is not on it."""
    calls: list[FinishedCall | UnfinishedCall] = [*missing, *expect.unfinished_calls, *expect.tool_calls]
    nearest = next((call for fit in (_same_id, _same_name) for call in calls if fit(handed, call)), None)
    if nearest is None:
        return "the wire has no such call"
    if isinstance(nearest, UnfinishedCall):
        return f"the wire never finished that call (its ending is {expect.ending})"
    if handed.resembles(nearest):
        return f"the wire says {quoted(nearest.input)}"
    return f"the wire says {_label(nearest)} with {quoted(nearest.input)}"


def _label(call: Handed | FinishedCall | UnfinishedCall) -> str:
    name = call.name or "a nameless call"
    return printable(shortened(f"{name} ({call.id})" if call.id else name, 120))
