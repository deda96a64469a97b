"""Other chunks for the same turn. One chunk may hold any number of parts, beside a finish reason and usage."""

from collections.abc import Iterator

from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, Repack, joining, replacing, without

_EMPTY_TEXT = {"text": ""}
_SEVERAL_CALLS = Precedent("parallel-calls-in-one-chunk", "vendor")
_RUNNING_USAGE = Precedent("usage-running-totals", "vendor")


def _candidate(chunk: Json) -> Json:
    return chunk["candidates"][0] if "candidates" in chunk else {}


def _parts(chunk: Json) -> list[Json]:
    """Those that hold something."""
    parts = _candidate(chunk).get("content", {}).get("parts", [])
    return [part for part in parts if part.get("text") != ""]


def _with_parts(chunk: Json, parts: list[Json]) -> Json:
    return chunk | {"candidates": [_candidate(chunk) | {"content": {"parts": parts, "role": "model"}, "index": 0}]}


def _contents(chunk: Json) -> list[str]:
    kinds = []
    for part in _parts(chunk):
        kinds.append("call" if "functionCall" in part else "reasoning" if part.get("thought") else "text")
    return [*kinds, "finish"] if "finishReason" in _candidate(chunk) else kinds


def _together(*neighbours: tuple[str, str]) -> Repack:
    def join(first: Json, second: Json) -> Json | None:
        if (*_contents(first)[-1:], *_contents(second)[:1]) not in neighbours:
            return None
        return _with_parts(second, _parts(first) + _parts(second))

    return joining(join)


def _bare_finish(**content: Json) -> Repack:
    def replacements(chunk: Json) -> Iterator[Json]:
        if _contents(chunk) == ["finish"]:
            chunk = chunk | {"candidates": [content | without(_candidate(chunk), "content")]}
        yield chunk

    return replacing(replacements)


def _empty_parts_around(chunk: Json) -> Iterator[Json]:
    parts = _parts(chunk)
    yield _with_parts(chunk, [_EMPTY_TEXT, _EMPTY_TEXT | {"thought": True}, *parts, _EMPTY_TEXT]) if parts else chunk


def _before_each_chunk(parts: list[Json]) -> Repack:
    return replacing(lambda chunk: [_with_parts({}, parts), chunk])


def _usage_early(chunks: list[Json]) -> list[Json]:
    if len(chunks) < 2:
        return chunks
    *earlier, last_but_one, last = chunks
    return [*earlier, last_but_one | {"usageMetadata": last["usageMetadata"]}, without(last, "usageMetadata")]


def _usage_apart(chunks: list[Json]) -> list[Json]:
    *earlier, last = chunks
    if "usageMetadata" not in last:
        return chunks
    return [*earlier, without(last, "usageMetadata"), {"usageMetadata": last["usageMetadata"]}]


def _running_usage(chunks: list[Json]) -> list[Json]:
    final = chunks[-1].get("usageMetadata")
    if final is None:
        return chunks
    counted = []
    for number, chunk in enumerate(chunks, 1):
        so_far = min(number, final["candidatesTokenCount"])
        usage = final | {"candidatesTokenCount": so_far, "totalTokenCount": final["promptTokenCount"] + so_far}
        counted.append(chunk | {"usageMetadata": chunk.get("usageMetadata", usage)})
    return counted


PACKINGS = Packings(
    table=(
        Packing("several thoughts in one chunk", _together(("reasoning", "reasoning"))),
        Packing("several texts in one chunk", _together(("text", "text")), Precedent("whitespace-only-text", "vendor")),
        Packing("calls together in one chunk", _together(("call", "call")), _SEVERAL_CALLS),
        Packing(
            "a thought and text in one chunk",
            _together(("reasoning", "text")),
            Precedent("thought-and-answer-in-one-chunk", "vendor"),
        ),
        Packing("a thought and a call in one chunk", _together(("reasoning", "call"))),
        Packing(
            "text and a call in one chunk",
            _together(("text", "call"), ("call", "text")),
            Precedent("text-around-call", "guarded"),
        ),
        Packing("a thought beside the finish reason", _together(("reasoning", "finish"))),
        Packing("text beside the finish reason", _together(("text", "finish")), _RUNNING_USAGE),
        Packing("a call beside the finish reason", _together(("call", "finish")), _SEVERAL_CALLS),
        Packing("no content beside the finish reason", _bare_finish(), Precedent("finish-without-content", "vendor")),
        Packing(
            "no parts beside the finish reason",
            _bare_finish(content={"role": "model"}),
            Precedent("finish-without-parts", "vendor"),
        ),
        Packing("empty parts around the others", replacing(_empty_parts_around)),
        Packing("chunks of empty text between the others", _before_each_chunk([_EMPTY_TEXT])),
        Packing("chunks with an empty list of parts between the others", _before_each_chunk([])),
        Packing("the usage before the last chunk", _usage_early, Precedent("usage-before-last-chunk", "guarded")),
        Packing("the usage in a chunk of its own", _usage_apart, Precedent("usage-only-chunk", "guarded")),
        Packing("the usage so far in every chunk", _running_usage, _RUNNING_USAGE),
    ),
    whole_in_one_line=Precedent("one-call", "vendor"),
    has_exact_numbers=False,  # `args` is a protobuf Struct
)
