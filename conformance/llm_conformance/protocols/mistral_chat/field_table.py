"""What can vary in a Mistral stream while its meaning stays."""

from llm_conformance.protocols.field_table import Edit, Extra, FieldTable, Shape, of_type, seen_in, uncited

CHUNK = Shape(
    "chunk",
    "chunk",
    free={"id": "1", "model": "m", "object?": "chat.completion.chunk", "created?": 1767000000, "p?": "abc"},
    unset={"usage?": None},
    kept="choices",
)
CHOICE = Shape(
    "choice",
    "chunk/choices",
    implied="index",
    unset={"finish_reason": "", "logprobs?": None, "prompt_logprobs?": None},
    kept="delta",
)
DELTA = Shape(
    "delta",
    "chunk/choices/delta",
    free={"role?": "assistant", "metadata?": {"note": "a"}},
    unset={"content?": "", "tool_calls?": [], "tool_call_id?": "", "index?": 0},
)
THINKING = Shape(
    "thinking part",
    "chunk/choices/delta/content",
    when=of_type("thinking"),
    free={"closed?": True},
    unset={"signature?": ""},
    kept="type thinking",
)
CALL = Shape(
    "tool call entry", "chunk/choices/delta/tool_calls", implied="type?", unset={"id?": ""}, kept="index function"
)
FUNCTION = Shape("function", "chunk/choices/delta/tool_calls/function", unset={"name": "", "arguments": ""})
USAGE = Shape(
    "usage",
    "chunk/usage",
    free={"prompt_tokens_details?": {"cached_tokens": 0}, "service_tier?": "standard"},
    implied="total_tokens?",
    unset={"prompt_audio_seconds?": 0},
    kept="prompt_tokens completion_tokens",
)

_FILTER_RESULTS = {"choices": [], "prompt_filter_results": [{"prompt_index": 0, "content_filter_results": {}}]}
_QUIRKS = (
    seen_in(
        "empty-choices",
        "compatible",
        Extra("a chunk with no choices", _FILTER_RESULTS, "before the first frame"),
    ),
    seen_in("continuation-id-null", "guarded", Edit(CALL, "id", "null", only_if_unset=True)),
    uncited(Edit(CALL, "type", "function")),
    uncited(Extra("a chunk with no choices", {"choices": []}, "between all frames")),
    uncited(Extra("an unknown event", '{"type":"something_new"}', "between all frames", event="something_new")),
)

FIELD_TABLE = FieldTable(shapes=(CHUNK, CHOICE, DELTA, THINKING, CALL, FUNCTION, USAGE), quirks=_QUIRKS)
