"""The invariants about how a turn ends."""

import itertools
import json
from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.model.display import quoted
from llm_conformance.model.events import Finish, Reasoning, Text
from llm_conformance.model.transcript import NORMAL_ENDINGS, Ending, Expect

_HONEST_REASONS: dict[Ending, tuple[str, ...]] = {
    "stop": ("stop", "tool_calls"),
    "tool_calls": ("stop", "tool_calls"),
    "other": ("other", "stop", "tool_calls"),
    "length": ("length", "other"),
    "content_filter": ("content_filter", "other"),
    "cut": ("other",),
    "error": (),
}
_IN_WORDS: dict[Ending, str] = {
    "other": "the wire ends with a word of its own",
    "cut": "the wire stops without an ending",
    "error": "the provider reported an error",
}


def honest_ending(seen: Observation, expect: Expect) -> Iterator[str]:
    if seen.finish and seen.finish not in _HONEST_REASONS[expect.ending]:
        yield f"the turn finished with {seen.finish}, but {_wire_ending(expect)}"


def survives(seen: Observation, expect: Expect) -> Iterator[str]:
    if seen.failures and expect.ending in NORMAL_ENDINGS and not expect.unfinished_calls:
        yield f"the stream ended normally, but the turn failed with {quoted(seen.failures[0].message, 300)}"


def one_ending(seen: Observation, expect: Expect) -> Iterator[str]:
    if seen.trace.exited:
        yield f"the adapter {seen.trace.exited} instead of ending the turn"
    elif not seen.finishes and not seen.failures:
        yield "the events end with neither a Finish nor a Failure"
    if len(seen.finishes) > 1:
        yield f"the turn finished {len(seen.finishes)} times"
    after = itertools.dropwhile(lambda event: not isinstance(event, Finish), seen.trace.events)
    if late := next((event for event in after if isinstance(event, Text | Reasoning) and event.text), None):
        yield f"{type(late).__name__.lower()} {quoted(late.text)} came after the Finish"


def terminates(seen: Observation, expect: Expect) -> Iterator[str]:
    if seen.trace.overran:
        yield seen.trace.overran


def ending_explained(seen: Observation, expect: Expect) -> Iterator[str]:
    if expect.ending in NORMAL_ENDINGS:
        return
    if not seen.failures:
        if expect.ending in ("error", "cut"):
            yield f"{_wire_ending(expect)}, but there was no Failure"
    elif seen.trace.raised and seen.trace.raised.crash and len(seen.failures) == 1:
        yield f"the failure is an internal crash: {quoted(seen.failures[0].message, 300)}"
    elif expect.error and not any(_mentions(failure.message, expect.error) for failure in seen.failures):
        yield f"the failure {quoted(seen.failures[0].message, 300)} leaves out the provider's {quoted(expect.error)}"


def _wire_ending(expect: Expect) -> str:
    return _IN_WORDS.get(expect.ending, f"the wire ends with {expect.ending}")


def _mentions(message: str, error: str) -> bool:
    """Libraries often quote a whole body, so the provider's words may be escaped, once or twice."""
    spellings = (repr(error), ascii(error), json.dumps(error), repr(error.encode(errors="replace"))[1:])
    plain = message.replace("\\", "")
    return error in message or any(spelling[1:-1].replace("\\", "") in plain for spelling in spellings)
