"""The invariants about text, reasoning and usage."""

from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.model.display import quoted
from llm_conformance.model.events import Usage
from llm_conformance.model.transcript import Expect

_SHOWN = 60


def text_kept(seen: Observation, expect: Expect) -> Iterator[str]:
    if not _kept(seen, seen.text, expect.text):
        yield _difference("text", seen.text, expect.text)


def reasoning_kept(seen: Observation, expect: Expect) -> Iterator[str]:
    reasoning = without_whitespace(seen.reasoning)
    excused = not reasoning and "reasoning" not in seen.features
    if not excused and not _kept(seen, reasoning, without_whitespace(expect.reasoning)):
        yield _difference("reasoning", seen.reasoning, expect.reasoning)


def usage_kept(seen: Observation, expect: Expect) -> Iterator[str]:
    if expect.usage is None or not seen.finished_normally(expect):
        return
    wire = Usage(expect.usage.input_tokens, expect.usage.output_tokens)
    if seen.usage in (None, Usage(None, None)):
        if "usage" in seen.features:
            yield f"no usage was reported, but the wire says {_counts(wire)}"
    elif seen.usage and seen.usage != wire:
        yield f"the usage is {_counts(seen.usage)}, but the wire says {_counts(wire)}"


def without_whitespace(text: str) -> str:
    return "".join(text.split())


def _kept(seen: Observation, got: str, wire: str) -> bool:
    if seen.finish:
        return got == wire
    # A stream that fails between the halves of a surrogate pair has still given a prefix.
    return wire.encode("utf-16-le", "surrogatepass").startswith(got.encode("utf-16-le", "surrogatepass"))


def _difference(what: str, got: str, wire: str) -> str:
    if max(len(got), len(wire)) <= _SHOWN:
        return f"the {what} is {quoted(got)}, but the wire says {quoted(wire)}"
    differing = (index for index, (one, other) in enumerate(zip(got, wire, strict=False)) if one != other)
    start = max(0, next(differing, min(len(got), len(wire))) - _SHOWN // 3)
    got, wire = got[start : start + _SHOWN], wire[start : start + _SHOWN]
    return f"from character {start} the {what} is {quoted(got)}, but the wire says {quoted(wire)}"


def _counts(usage: Usage) -> str:
    return f"{usage.input_tokens} in and {usage.output_tokens} out"
