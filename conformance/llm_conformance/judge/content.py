"""The rules about text, reasoning and usage, and the one that compares two replays of the same bytes."""

import itertools
from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.model import json_values
from llm_conformance.model.events import Failure, Reasoning, Text, Usage
from llm_conformance.model.transcript import Tokens
from llm_conformance.model.verdict import Fault, Topic


def text_kept(seen: Observation) -> Iterator[Fault]:
    if not _is_kept(seen, seen.text, seen.expect.text):
        yield Fault("wrong-text", "text", seen.text, seen.expect.text)


def reasoning_kept(seen: Observation) -> Iterator[Fault]:
    reasoning = _without_whitespace(seen.reasoning)
    if not reasoning and "reasoning" not in seen.declared.features:
        return
    if not _is_kept(seen, reasoning, _without_whitespace(seen.expect.reasoning)):
        yield Fault("wrong-reasoning", "reasoning", seen.reasoning, seen.expect.reasoning)


def usage_kept(seen: Observation) -> Iterator[Fault]:
    wanted, got = seen.expect.usage, seen.usage
    if wanted is None or not seen.finished_normally:
        return
    totals = [wanted.input_tokens, wanted.output_tokens]
    has_details = "usage-details" in seen.declared.features
    if got is None or (got.input_tokens, got.output_tokens) == (None, None):
        if has_details or "usage" in seen.declared.features:
            yield Fault("no-usage", "usage", wanted=totals)
        return
    reported = [got.input_tokens or 0, got.output_tokens or 0]  # some libraries take a zero for no count
    if reported != totals and (has_details or not _is_either_total(got, wanted)):
        yield Fault("wrong-usage", "usage", _counts(seen), totals)
    if has_details:
        if wanted.cached_tokens is not None and (got.cached_tokens or 0) != wanted.cached_tokens:
            yield Fault("wrong-cached-tokens", "usage", got.cached_tokens, wanted.cached_tokens)
        if wanted.reasoning_tokens is not None and (got.reasoning_tokens or 0) != wanted.reasoning_tokens:
            yield Fault("wrong-reasoning-tokens", "usage", got.reasoning_tokens, wanted.reasoning_tokens)


def split_invariant(seen: Observation) -> Iterator[Fault]:
    if seen.uncut is None:
        return
    if _kind_of_ending(seen) != _kind_of_ending(seen.uncut):
        yield Fault("cuts-change-ending", "run", _kind_of_ending(seen), _kind_of_ending(seen.uncut))
    elif seen.finish:
        cut, uncut = _outcome(seen), _outcome(seen.uncut)
        for topic in cut:
            if not json_values.same(cut[topic], uncut[topic]):
                yield Fault("cuts-change-content", topic, cut[topic], uncut[topic])


def _is_either_total(got: Usage, wanted: Tokens) -> bool:
    """Libraries differ on whether a total includes its details. None may count one twice."""
    read, written = wanted.cached_tokens or 0, wanted.cache_write_tokens or 0
    inputs = [wanted.input_tokens - apart for apart in (0, read, written, read + written)]
    outputs = [wanted.output_tokens - apart for apart in (0, wanted.reasoning_tokens or 0)]
    return got.input_tokens in inputs and got.output_tokens in outputs


def _is_kept(seen: Observation, got: str, on_wire: str) -> bool:
    if seen.finish:
        return got == on_wire
    if seen.is_optional_and_rejected and _reads_on_after_a_failure(seen):
        remaining = iter(on_wire)  # the frames that it reported leave gaps, which are not silent
        return all(character in remaining for character in got)
    # A stream that fails between the halves of a surrogate pair has still given a prefix.
    return on_wire.encode("utf-16-le", "surrogatepass").startswith(got.encode("utf-16-le", "surrogatepass"))


def _reads_on_after_a_failure(seen: Observation) -> bool:
    later = itertools.dropwhile(lambda event: not isinstance(event, Failure), seen.events)
    return any(isinstance(event, Text | Reasoning) for event in later)


def _without_whitespace(text: str) -> str:
    return "".join(text.split())


def _counts(seen: Observation) -> list[int | None] | None:
    return [seen.usage.input_tokens, seen.usage.output_tokens] if seen.usage else None


def _kind_of_ending(seen: Observation) -> str | None:
    if seen.failures:
        return "failure"
    return "normal" if seen.finish in ("stop", "tool_calls") else seen.finish


def _outcome(seen: Observation) -> dict[Topic, object]:
    ids_on_wire = {call.id for call in seen.expect.tool_calls}
    calls = [[call.id if call.id in ids_on_wire else None, call.name, call.input] for call in seen.handed_over]
    return {
        "text": seen.text,
        "reasoning": _without_whitespace(seen.reasoning),
        "usage": _counts(seen) if seen.expect.usage else None,  # a library's estimate may count its made-up ids
        "call": sorted(calls, key=json_values.compact),  # tools may run in threads, so their order is no part of it
    }
