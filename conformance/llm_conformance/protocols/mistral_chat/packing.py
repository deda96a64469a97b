"""Other chunks for the same turn, as far as Mistral's types allow them. Its reasoning is a part of the content."""

from collections.abc import Iterator

from llm_conformance.protocols.openai_chat.packing import (
    beside,
    between_chunks,
    calls_together,
    chunk_of,
    contents,
    delta_of,
    fragments_together,
    parts_of,
    role_apart,
    running_usage,
    together,
    whole_calls,
    with_delta,
)
from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, in_turn, replacing, without

_WHOLE_CALL = Precedent("whole-call-on-finish-chunk", "vendor")
_SEVERAL_CALLS = Precedent("calls-in-one-chunk", "vendor")


def _empty_text_after_reasoning(chunk: Json) -> Iterator[Json]:
    yield chunk
    if contents(chunk) == ["reasoning"]:
        yield chunk_of({"content": ""})


def _empty_parts_around(chunk: Json) -> Iterator[Json]:
    delta = delta_of(chunk)
    if parts := parts_of(delta.get("content")):
        padded = [{"type": "thinking", "thinking": []}, *parts, {"type": "text", "text": ""}]
        chunk = with_delta(chunk, delta | {"content": padded})
    yield chunk


def _usage_apart(chunk: Json) -> Iterator[Json]:
    yield without(chunk, "usage")
    if "usage" in chunk:
        yield chunk_of({"content": ""}) | {"usage": chunk["usage"]}


PACKINGS = Packings(
    table=(
        Packing("each call whole in one chunk", whole_calls, _WHOLE_CALL),
        Packing("whole calls together in one chunk", in_turn(whole_calls, calls_together), _SEVERAL_CALLS),
        Packing("a whole call beside the finish reason", in_turn(whole_calls, together("call", "finish")), _WHOLE_CALL),
        Packing("a call's fragments listed in one chunk", fragments_together),
        Packing("fragments of two calls in one chunk", calls_together),
        Packing("a call's last fragment beside the finish reason", together("call", "finish")),
        Packing(
            "several parts of one kind in one delta",
            in_turn(together("reasoning", "reasoning"), together("text", "text")),
        ),
        Packing(
            "reasoning and text in one delta",
            together("reasoning", "text"),
            Precedent("thinking-and-text-in-one-delta", "vendor"),
        ),
        Packing("reasoning and a call in one delta", together("reasoning", "call")),
        Packing("text and a call in one delta", together("text", "call")),
        Packing("reasoning beside the finish reason", together("reasoning", "finish")),
        Packing(
            "text beside the finish reason", together("text", "finish"), Precedent("text-on-finish-chunk", "vendor")
        ),
        Packing("the usage in a chunk of its own", replacing(_usage_apart)),
        Packing("the role in a chunk of its own", role_apart, Precedent("one-call", "vendor")),
        Packing("empty text beside calls", beside({"call"}, content=""), _SEVERAL_CALLS),
        Packing("an empty list of calls in other deltas", beside({"reasoning", "text", "finish"}, tool_calls=[])),
        Packing(
            "empty text after each delta of reasoning",
            replacing(_empty_text_after_reasoning),
            Precedent("empty-text-between-thoughts", "vendor"),
        ),
        Packing("empty parts around the others", replacing(_empty_parts_around)),
        Packing("deltas with empty lists between the others", between_chunks({"content": [], "tool_calls": []})),
        Packing("the usage so far in every chunk", running_usage),
    ),
    whole_in_one_line=_WHOLE_CALL,
)
