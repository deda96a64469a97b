"""The one invariant that compares two replays: how a stream is cut must not change its outcome."""

from collections.abc import Iterator

from llm_conformance.judge.content import without_whitespace
from llm_conformance.judge.observation import Observation
from llm_conformance.model import json_values
from llm_conformance.model.display import quoted
from llm_conformance.model.transcript import Expect


def split_invariant(seen: Observation, uncut: Observation, expect: Expect) -> Iterator[str]:
    if _ending(seen) != _ending(uncut):
        yield f"the turn ends in {_ending(seen)} when cut, and in {_ending(uncut)} when not"
    elif seen.finish:
        whole = _outcome(uncut, expect)
        for what, value in _outcome(seen, expect).items():
            if not json_values.same(value, whole[what]):
                yield f"{what}: {quoted(value)} when cut, and {quoted(whole[what])} when not"


def _ending(seen: Observation) -> str:
    if seen.failures:
        return "a Failure"
    if seen.finish in ("stop", "tool_calls"):
        return "a normal Finish"
    return f"a Finish with {seen.finish}" if seen.finish else "nothing"


def _outcome(seen: Observation, expect: Expect) -> dict[str, object]:
    wire_ids = {call.id for call in expect.tool_calls}
    # Tools may run in threads, so their order is no part of the outcome.
    calls = [[call.id if call.id in wire_ids else None, call.name, call.input] for call in seen.handed]
    return {
        "text": seen.text,
        "reasoning": without_whitespace(seen.reasoning),
        "usage": seen.usage and [seen.usage.input_tokens, seen.usage.output_tokens],
        "calls": sorted(calls, key=json_values.compact),
    }
