"""What can vary in an Ollama stream while its meaning stays."""

from llm_conformance.protocols.field_table import ABSENT, Edit, Extra, FieldTable, Shape, seen_in, uncited

_LOGPROBS = [{"token": "It", "logprob": -0.25, "bytes": [73, 116]}]

CHUNK = Shape(
    "chunk",
    "chunk",
    free={
        "model?": "m",
        "created_at?": "2026-01-01T00:00:00Z",
        "total_duration?": 900,
        "load_duration?": 100,
        "prompt_eval_duration?": 200,
        "eval_duration?": 500,
        "logprobs?": _LOGPROBS,
    },
    unset={"done?": False, "done_reason?": "", "prompt_eval_count?": 0, "eval_count?": 0},
    kept="message",
)
MESSAGE = Shape(
    "message",
    "chunk/message",
    free={"role": "assistant"},
    unset={"content?": "", "thinking?": "", "tool_calls?": [], "images?": [], "tool_name?": ""},
)
CALL = Shape("call", "chunk/message/tool_calls", kept="function")
FUNCTION = Shape("function", "chunk/message/tool_calls/function", kept="name arguments")

_THINKING = Shape("message with thinking", MESSAGE.paths, when=lambda message: message.get("thinking"))
_EMPTY_MESSAGE = {"message": {"role": "assistant", "content": ""}, "done": False}
_QUIRKS = (
    seen_in("calls-share-an-index", "vendor", Edit(FUNCTION, "index", 0)),
    seen_in("calls-without-ids", "vendor", Edit(FUNCTION, "index", ABSENT, "the first")),
    seen_in(
        "cloud-model",
        "vendor",
        Edit(CHUNK, "remote_model", "m"),
        Edit(CHUNK, "remote_host", "https://ollama.com:443"),
        Edit(CHUNK, "load_duration", ABSENT),
        Edit(CHUNK, "prompt_eval_duration", ABSENT),
        Edit(CHUNK, "eval_duration", ABSENT),
    ),
    uncited(Edit(CHUNK, "created_at", "2026-01-01T01:00:00.123456789+01:00")),
    seen_in("empty-lines-of-content", "vendor", Extra("a chunk with no content", _EMPTY_MESSAGE, "between all frames")),
    uncited(Edit(_THINKING, "content", None)),
    uncited(Edit(CALL, "type", "function")),
    uncited(Edit(FUNCTION, "index", ABSENT)),
    uncited(Edit(FUNCTION, "index", None)),
    uncited(Edit(CHUNK, "prompt_eval_cached_count", 0, "the last")),
)

FIELD_TABLE = FieldTable(shapes=(CHUNK, MESSAGE, CALL, FUNCTION), quirks=_QUIRKS)
