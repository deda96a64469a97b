"""Other chunks for the same turn. One delta may hold reasoning, text and calls, beside a finish reason and usage."""

from collections.abc import Iterator
from typing import Any

from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, Repack, in_turn, joining, replacing

_SAME_CALL_TWICE = Precedent("same-index-twice-in-one-chunk", "compatible")
_SEVERAL_CALLS = Precedent("calls-in-one-chunk", "compatible")
_EMPTY_SIBLINGS = Precedent("empty-sibling-fields", "compatible")


def chunk_of(delta: Json, finish: str | None = None) -> Json:
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def delta_of(chunk: Json) -> Json:
    return chunk["choices"][0]["delta"] if chunk["choices"] else {}


def with_delta(chunk: Json, delta: Json) -> Json:
    return chunk | {"choices": [chunk["choices"][0] | {"delta": delta}]}


def parts_of(content: Any) -> list[Json]:
    """Content as a list of parts, which is how Mistral sends reasoning."""
    if isinstance(content, list):
        return content
    return [{"type": "text", "text": content}] if content else []


def contents(chunk: Json) -> list[str]:
    """What a chunk holds, in the order in which that is meant."""
    delta = delta_of(chunk)
    part_types = {part["type"] for part in parts_of(delta.get("content"))}
    held = {
        "reasoning": delta.get("reasoning_content") or "thinking" in part_types,
        "text": "text" in part_types,
        "call": delta.get("tool_calls"),
        "finish": any(choice["finish_reason"] for choice in chunk["choices"]),
        "usage": chunk.get("usage"),
    }
    return [kind for kind, value in held.items() if value]


def meet(first: Json, second: Json) -> tuple[str, ...]:
    """The last thing in one chunk and the first in the next."""
    return (*contents(first)[-1:], *contents(second)[:1])


def merged(first: Json, second: Json) -> Json:
    if not second["choices"]:
        return second | first
    delta = dict(delta_of(first))
    for key, value in delta_of(second).items():
        if not delta.get(key):
            delta[key] = value
        elif key == "content" and value:
            delta[key] = parts_of(delta[key]) + parts_of(value)
        elif key == "tool_calls":
            delta[key] = delta[key] + value
    return with_delta(first | second, delta)


def together(earlier: str, later: str) -> Repack:
    return joining(lambda first, second: merged(first, second) if meet(first, second) == (earlier, later) else None)


def _continues_call(first: Json, second: Json) -> bool:
    if meet(first, second) != ("call", "call"):
        return False
    return bool(delta_of(first)["tool_calls"][-1]["index"] == delta_of(second)["tool_calls"][0]["index"])


def _with_more_arguments(first: Json, second: Json) -> Json | None:
    if not _continues_call(first, second):
        return None
    *others, entry = delta_of(first)["tool_calls"]
    (more,) = delta_of(second)["tool_calls"]
    function = entry["function"] | {"arguments": entry["function"]["arguments"] + more["function"]["arguments"]}
    return with_delta(first, delta_of(first) | {"tool_calls": [*others, entry | {"function": function}]})


def _with_next_call(first: Json, second: Json) -> Json | None:
    is_another = meet(first, second) == ("call", "call") and not _continues_call(first, second)
    return merged(first, second) if is_another else None


whole_calls = joining(_with_more_arguments)
calls_together = joining(_with_next_call)
fragments_together = joining(lambda first, second: merged(first, second) if _continues_call(first, second) else None)


def beside(kinds: set[str], **empties: Any) -> Repack:
    """Adds these keys, where they are missing, to each delta that holds one of these kinds."""

    def replacements(chunk: Json) -> Iterator[Json]:
        yield with_delta(chunk, empties | delta_of(chunk)) if kinds & set(contents(chunk)) else chunk

    return replacing(replacements)


def between_chunks(delta: Json) -> Repack:
    """Sends this delta by itself after each chunk that comes before the finish reason."""

    def replacements(chunk: Json) -> Iterator[Json]:
        yield chunk
        if chunk["choices"] and "finish" not in contents(chunk) and contents(chunk) != ["usage"]:
            yield chunk_of(delta)

    return replacing(replacements)


def role_apart(chunks: list[Json]) -> list[Json]:
    first, *rest = chunks
    delta = dict(delta_of(first))
    return [chunk_of({"role": delta.pop("role"), "content": ""}), with_delta(first, delta), *rest]


def running_usage(chunks: list[Json]) -> list[Json]:
    final = next(chunk["usage"] for chunk in chunks if "usage" in chunk)
    counted = []
    for number, chunk in enumerate(chunks, 1):
        so_far = min(number, final["completion_tokens"])
        usage = final | {"completion_tokens": so_far, "total_tokens": final["prompt_tokens"] + so_far}
        counted.append(chunk | {"usage": chunk.get("usage", usage)})
    return counted


def _usage_with_a_choice(chunk: Json) -> Iterator[Json]:
    yield chunk if chunk["choices"] else chunk | chunk_of({"content": ""})


_PROSE = {"reasoning", "text"}

PACKINGS = Packings(
    table=(
        Packing("each call whole in one chunk", whole_calls, _SEVERAL_CALLS),
        Packing("whole calls together in one chunk", in_turn(whole_calls, calls_together), _SEVERAL_CALLS),
        Packing("a call's fragments listed in one chunk", fragments_together, _SAME_CALL_TWICE),
        Packing("fragments of two calls in one chunk", calls_together),
        Packing(
            "reasoning and text in one delta",
            together("reasoning", "text"),
            Precedent("reasoning-and-text-in-one-delta", "compatible"),
        ),
        Packing(
            "reasoning and a call in one delta",
            together("reasoning", "call"),
            Precedent("reasoning-and-call-in-one-delta", "compatible"),
        ),
        Packing(
            "text and a call in one delta",
            together("text", "call"),
            Precedent("text-and-call-in-one-delta", "compatible"),
        ),
        Packing(
            "reasoning beside the finish reason",
            together("reasoning", "finish"),
            Precedent("finish-on-every-chunk", "compatible"),
        ),
        Packing(
            "text beside the finish reason", together("text", "finish"), Precedent("text-on-finish-chunk", "compatible")
        ),
        Packing(
            "a call beside the finish reason",
            together("call", "finish"),
            Precedent("arguments-on-finish-chunk", "compatible"),
        ),
        Packing(
            "the usage beside the finish reason",
            together("finish", "usage"),
            Precedent("usage-on-finish-chunk", "compatible"),
        ),
        Packing(
            "an empty delta beside the usage",
            replacing(_usage_with_a_choice),
            Precedent("usage-after-finish-with-choice", "compatible"),
        ),
        Packing("the role in a chunk of its own", role_apart, Precedent("plain-text", "vendor")),
        Packing("empty text beside reasoning", beside({"reasoning"}, content=""), _EMPTY_SIBLINGS),
        Packing("empty reasoning beside text", beside({"text"}, reasoning_content=""), _EMPTY_SIBLINGS),
        Packing("an empty list of calls beside text and reasoning", beside(_PROSE, tool_calls=[]), _EMPTY_SIBLINGS),
        Packing(
            "empty text, reasoning and calls beside calls and the finish reason",
            beside({"call", "finish"}, content="", reasoning_content="", tool_calls=[]),
        ),
        Packing("empty deltas between the others", between_chunks({})),
        Packing(
            "deltas of empty text, reasoning and calls between the others",
            between_chunks({"content": "", "reasoning_content": "", "tool_calls": []}),
        ),
        Packing("the usage so far in every chunk", running_usage, Precedent("usage-cumulative", "compatible")),
    ),
    whole_in_one_line=_SEVERAL_CALLS,
)
