"""The invariants about tool calls. Each yields a message for every way in which it is broken."""

from collections import Counter
from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.judge.pairing import ANY, SAME_ID, SAME_NAME, Handed, Index, unpaired
from llm_conformance.model.display import printable, quoted, shortened
from llm_conformance.model.transcript import Expect, FinishedCall, UnfinishedCall


def tool_input_whole(seen: Observation, expect: Expect) -> Iterator[str]:
    calls: list[FinishedCall | UnfinishedCall] = [*seen.missing, *expect.unfinished_calls, *expect.tool_calls]
    by_id, by_name = Index(calls, SAME_ID), Index(calls, SAME_NAME)
    for call in seen.wrong:
        instead = _instead(call, by_id.find(call) or by_name.find(call), expect)
        yield f"{_label(call)} was handed over with {quoted(call.input)}, but {instead}"


def tool_runs_once(seen: Observation, expect: Expect) -> Iterator[str]:
    # A call that ran with part of its input and again with all of it ran twice too.
    handed_ids, wire_ids = Counter(call.id for call in seen.handed), _wire_ids(expect)
    partly = [call for call in seen.wrong if call.id and 0 < wire_ids[call.id] < handed_ids[call.id]]
    for call in [*seen.repeated, *partly]:
        yield f"{_label(call)} was handed over more than once"


def tool_not_lost(seen: Observation, expect: Expect) -> Iterator[str]:
    if not seen.finished_normally(expect):
        return
    # A call that was handed over wrongly is not lost as well: that is tool-input-whole's charge.
    calls: list[FinishedCall | UnfinishedCall] = [*seen.missing, *expect.unfinished_calls]
    _, missing_or_open = unpaired(seen.wrong, calls, SAME_ID, SAME_NAME)
    aborted = set(seen.aborted)
    for call in missing_or_open:
        if isinstance(call, FinishedCall):
            fate = "was aborted" if call.id and call.id in aborted else "was never handed over"
            yield f"{_label(call)} is whole on the wire, but it {fate} and the turn finished normally"

    unfinished = [call for call in missing_or_open if isinstance(call, UnfinishedCall)]
    finished_ids = {call.id for call in expect.tool_calls} - {call.id for call in unfinished} - {None}
    aborts = [Handed(call_id, None, None) for call_id in seen.aborted if call_id not in finished_ids]
    for call in unpaired(aborts, unfinished, SAME_ID, ANY)[1]:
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


def _wire_ids(expect: Expect) -> Counter[str | None]:
    return Counter([call.id for call in expect.tool_calls] + [call.id for call in expect.unfinished_calls])


def _instead(handed: Handed, nearest: FinishedCall | UnfinishedCall | None, expect: Expect) -> str:
    """What the wire has in place of a call that is not on it."""
    if nearest is None:
        return "the wire has no such call"
    if isinstance(nearest, UnfinishedCall):
        return f"the wire never finished that call (its ending is {expect.ending})"
    if handed.name == nearest.name and (handed.id == nearest.id or None in (handed.id, nearest.id)):
        return f"the wire says {quoted(nearest.input)}"
    return f"the wire says {_label(nearest)} with {quoted(nearest.input)}"


def _label(call: Handed | FinishedCall | UnfinishedCall) -> str:
    name = call.name or "a nameless call"
    return printable(shortened(f"{name} ({call.id})" if call.id else name, 120))
