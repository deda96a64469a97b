"""What can vary in a Chat Completions stream while its meaning stays."""

from llm_conformance.protocols.field_table import (
    ABSENT,
    CHANGING,
    Edit,
    Extra,
    FieldTable,
    Shape,
    seen_in,
    uncited,
)

CHUNK = Shape(
    "chunk",
    "chunk",
    free={
        "id": "chatcmpl-1",
        "object": "chat.completion.chunk",
        "created": 1767000000,
        "model": "m",
        "obfuscation?": "q7Zk",
        "service_tier?": "default",
        "system_fingerprint?": "fp_1",
    },
    unset={"choices": [], "usage?": None, "moderation?": None, "error?": None},
)
CHOICE = Shape(
    "choice",
    "chunk/choices",
    free={"logprobs?": {"content": [], "refusal": None}},
    implied="index",
    unset={"delta": {}, "finish_reason?": ""},
)
DELTA = Shape(
    "delta",
    "chunk/choices/delta",
    free={"role?": "assistant"},
    unset={
        "content?": "",
        "refusal?": "",
        "reasoning_content?": "",
        "tool_calls?": [],
        "function_call?": None,
        "audio?": None,
    },
)
CALL = Shape(
    "tool call entry", "chunk/choices/delta/tool_calls", implied="type?", unset={"id?": ""}, kept="index function"
)
FUNCTION = Shape("function", "chunk/choices/delta/tool_calls/function", unset={"name?": "", "arguments?": ""})
USAGE = Shape(
    "usage",
    "chunk/usage",
    free={
        "prompt_tokens_details?": {"cached_tokens": 0, "audio_tokens": None},
        "completion_tokens_details?": {"reasoning_tokens": 0, "audio_tokens": None},
    },
    implied="total_tokens",
    kept="prompt_tokens completion_tokens",
)
ERROR = Shape(
    "error",
    "bare/error",
    free={"type": "server_error", "code?": "overloaded", "param?": "model"},
    kept="message misalignment",
)

_USAGE_CHUNK = Shape("usage chunk", "chunk", when=lambda chunk: chunk.get("usage"))
_LAST_CHOICE = Shape("choice that finishes", "chunk/choices", when=lambda choice: choice.get("finish_reason"))
_BLANK = {"id": "", "object": "", "created": 0, "model": ""}
_FILTER_RESULTS = {"choices": [], "prompt_filter_results": [{"prompt_index": 0, "content_filter_results": {}}]}
_FILTER_OFFSETS = {"index": 0, "finish_reason": None, "content_filter_offsets": {"check_offset": 5}}


def _where_unset(shape: Shape, value: object, *keys: str) -> list[Edit]:
    return [Edit(shape, key, value, only_if_unset=True) for key in keys]


_QUIRKS = (
    seen_in("chunk-id-changes", "compatible", Edit(CHUNK, "id", CHANGING)),
    seen_in("chunk-id-empty", "compatible", Edit(CHUNK, "id", ""), Edit(CHUNK, "created", 0)),
    seen_in("object-absent", "compatible", Edit(CHUNK, "object", ABSENT), may_reject=True),
    seen_in("object-of-a-whole-reply", "compatible", Edit(CHUNK, "object", "chat.completion"), may_reject=True),
    seen_in("finish-key-absent", "compatible", *_where_unset(CHOICE, ABSENT, "finish_reason")),
    seen_in("finish-empty-string", "compatible", *_where_unset(CHOICE, "", "finish_reason"), may_reject=True),
    seen_in("finish-without-delta", "compatible", *_where_unset(_LAST_CHOICE, ABSENT, "delta")),
    seen_in("role-absent", "compatible", Edit(DELTA, "role", ABSENT)),
    seen_in("role-repeated", "compatible", Edit(DELTA, "role", "assistant")),
    seen_in("role-empty", "compatible", *_where_unset(DELTA, "", "role"), may_reject=True),
    seen_in(
        "null-sibling-fields",
        "compatible",
        *_where_unset(DELTA, None, "role", "content", "reasoning_content", "tool_calls"),
    ),
    seen_in(
        "empty-sibling-fields",
        "compatible",
        *_where_unset(DELTA, "", "content", "reasoning_content"),
        *_where_unset(DELTA, [], "tool_calls"),
    ),
    seen_in("type-missing", "compatible", Edit(CALL, "type", ABSENT)),
    seen_in("type-empty", "compatible", *_where_unset(CALL, "", "type"), may_reject=True),
    seen_in("continuation-empty-id", "compatible", *_where_unset(CALL, "", "id"), Edit(CALL, "type", "function")),
    seen_in("continuation-empty-name", "compatible", *_where_unset(FUNCTION, "", "name")),
    seen_in(
        "continuation-null-identity",
        "compatible",
        *_where_unset(CALL, None, "id", "type"),
        *_where_unset(FUNCTION, None, "name", "arguments"),
    ),
    seen_in("usage-choices-absent", "compatible", Edit(_USAGE_CHUNK, "choices", ABSENT), may_reject=True),
    seen_in("usage-choices-null", "guarded", Edit(_USAGE_CHUNK, "choices", None), may_reject=True),
    seen_in(
        "usage-null-details",
        "compatible",
        Edit(USAGE, "prompt_tokens_details", {"cached_tokens": None}),
        Edit(USAGE, "completion_tokens_details", None),
    ),
    seen_in("unknown-fields", "compatible", Edit(DELTA, "token_id", 9906), Edit(CHOICE, "seed", None)),
    seen_in(
        "azure-empty-first-chunk",
        "compatible",
        Extra("a blank chunk with no choices", _BLANK | _FILTER_RESULTS, "before the first frame"),
    ),
    seen_in(
        "choice-without-delta",
        "compatible",
        Extra("a blank chunk with no delta", _BLANK | {"choices": [_FILTER_OFFSETS]}, "after the first frame"),
    ),
    uncited(Extra("a chunk with no choices", {"choices": []}, "between all frames")),
    uncited(Extra("an unknown event", '{"type":"something_new"}', "between all frames", event="something_new")),
)

FIELD_TABLE = FieldTable(shapes=(CHUNK, CHOICE, DELTA, CALL, FUNCTION, USAGE, ERROR), quirks=_QUIRKS)
