"""What can vary in a Messages stream while its meaning stays."""

from llm_conformance.protocols.field_table import (
    ABSENT,
    Edit,
    Extra,
    FieldTable,
    Shape,
    of_type,
    seen_in,
    uncited,
)

_BLOCK = "content_block_start/content_block"
_NO_COUNTS = {
    "cache_creation_input_tokens?": 0,
    "cache_read_input_tokens?": 0,
    "output_tokens_details?": None,
}
_SERVER_TOOL_USE = {"server_tool_use?": {"web_search_requests": 0, "web_fetch_requests": 0}}

EVENT = Shape("event", "*")
MESSAGE = Shape(
    "message",
    "message_start/message",
    free={"id": "msg_1", "type": "message", "role": "assistant", "model": "m"},
    unset={
        "content": [],
        "stop_reason?": "",
        "stop_sequence?": "",
        "stop_details?": None,
        "container?": None,
        "diagnostics?": None,
    },
    kept="usage",
)
FIRST_USAGE = Shape(
    "usage of message_start",
    "message_start/message/usage",
    free={
        "cache_creation?": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "inference_geo?": "global",
        "service_tier?": "standard",
        "speed?": "standard",
        **_SERVER_TOOL_USE,
    },
    unset={"output_tokens": 0, **_NO_COUNTS},
    kept="input_tokens",
)
TEXT = Shape("text block", _BLOCK, when=of_type("text"), unset={"text": "", "citations?": []}, kept="type")
THINKING = Shape(
    "thinking block", _BLOCK, when=of_type("thinking"), unset={"thinking": "", "signature": ""}, kept="type"
)
CALL = Shape(
    "tool_use block",
    _BLOCK,
    when=of_type("tool_use"),
    unset={"input": {}, "caller?": None, "toolset_name?": None},
    kept="type id name",
)
BLOCK_DELTA = Shape("delta of a block", "content_block_delta/delta")
ENDING = Shape(
    "delta of message_delta",
    "message_delta/delta",
    unset={"stop_sequence?": "", "stop_details?": None, "container?": None},
    kept="stop_reason",
)
LAST_USAGE = Shape(
    "usage of message_delta",
    "message_delta/usage",
    free=_SERVER_TOOL_USE,
    implied="input_tokens?",
    unset=_NO_COUNTS,
    kept="output_tokens",
)
ERROR = Shape("error", "error/error", free={"type": "api_error"}, kept="message")

_PROGRESS = {"type": "message_progress", "elapsed_ms": 40}
_NULL_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_QUIRKS = (
    seen_in(
        "unknown-event",
        "vendor",
        Extra("an unknown event", _PROGRESS, "between all frames", "message_progress"),
    ),
    seen_in("usage-null-counts", "guarded", *(Edit(LAST_USAGE, key, None) for key in _NULL_COUNTS)),
    seen_in("thinking-without-signature-field", "compatible", Edit(THINKING, "signature", ABSENT), may_reject=True),
    uncited(Extra("a ping", {"type": "ping"}, "before the first frame", "ping")),
    uncited(Edit(CALL, "caller", {"type": "direct"})),
    uncited(Edit(FIRST_USAGE, "output_tokens", 1)),
    uncited(Edit(FIRST_USAGE, "input_tokens", 0)),  # the count comes again at the end
)

FIELD_TABLE = FieldTable(
    shapes=(EVENT, MESSAGE, FIRST_USAGE, TEXT, THINKING, CALL, BLOCK_DELTA, ENDING, LAST_USAGE, ERROR), quirks=_QUIRKS
)
