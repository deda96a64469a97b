"""What can vary in a Converse stream while its meaning stays."""

from llm_conformance.protocols.field_table import Edit, Extra, FieldTable, Shape, seen_in, uncited

_PADDING = {"p?": "abcdefgh"}  # which Bedrock sends, and its service model lacks

MESSAGE_START = Shape("messageStart", "chunk/messageStart", free={"role": "assistant", **_PADDING})
BLOCK_START = Shape("contentBlockStart", "chunk/contentBlockStart", free=_PADDING, kept="contentBlockIndex start")
CALL = Shape("toolUse start", "chunk/contentBlockStart/start/toolUse", unset={"type?": None}, kept="toolUseId name")
BLOCK_DELTA = Shape("contentBlockDelta", "chunk/contentBlockDelta", free=_PADDING, kept="contentBlockIndex delta")
CALL_DELTA = Shape("toolUse delta", "chunk/contentBlockDelta/delta/toolUse", kept="input")
BLOCK_STOP = Shape("contentBlockStop", "chunk/contentBlockStop", free=_PADDING, kept="contentBlockIndex")
MESSAGE_STOP = Shape(
    "messageStop",
    "chunk/messageStop",
    free={"additionalModelResponseFields?": {"stop_sequence": None}, **_PADDING},
    kept="stopReason",
)
METADATA = Shape(
    "metadata",
    "chunk/metadata",
    free={
        "metrics": {"latencyMs": 40},
        "performanceConfig?": {"latency": "standard"},
        "serviceTier?": {"type": "default"},
        **_PADDING,
    },
    unset={"trace?": {}},
    kept="usage",
)
USAGE = Shape(
    "usage",
    "chunk/metadata/usage",
    implied="totalTokens",
    unset={"cacheReadInputTokens?": 0, "cacheWriteInputTokens?": 0, "cacheDetails?": []},
    kept="inputTokens outputTokens",
)
EXCEPTION = Shape("exception", "chunk/internalServerException", kept="message")

_EVENTS = (MESSAGE_START, BLOCK_START, BLOCK_DELTA, BLOCK_STOP, MESSAGE_STOP, METADATA)
_QUIRKS = (
    seen_in("padding-field", "vendor", *(Edit(event, "p", "abcdefgh") for event in _EVENTS)),
    seen_in("padding-field", "vendor", Edit(USAGE, "serverToolUsage", {})),
    seen_in("call-with-type", "vendor", Edit(CALL, "type", "tool_use")),
    uncited(Extra("an unknown event", {"progress": {"elapsedMs": 40}}, "between all frames")),
)

FIELD_TABLE = FieldTable(shapes=(*_EVENTS, CALL, CALL_DELTA, USAGE, EXCEPTION), quirks=_QUIRKS)
