"""What can vary in a Responses stream while its meaning stays."""

from llm_conformance.protocols.field_table import (
    ABSENT,
    CHANGING,
    Edit,
    Extra,
    FieldTable,
    Shape,
    of_type,
    seen_in,
    uncited,
)

_ITEMS = "*/item */response/output"
_IS_CALL = of_type("function_call")

EVENT = Shape("event", "*", free={"sequence_number": 1})
RESPONSE = Shape(
    "response",
    "*/response",
    free={
        "id": "resp_1",
        "object": "response",
        "created_at": 1767000000,
        "model": "m",
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "background?": False,
        "completed_at?": 1767000001,
        "instructions?": "Be brief.",
        "max_output_tokens?": 4096,
        "max_tool_calls?": 8,
        "metadata?": {"note": "a"},
        "prompt_cache_key?": "key",
        "prompt_cache_retention?": "24h",
        "reasoning?": {"effort": "medium", "summary": None},
        "safety_identifier?": "user_1",
        "service_tier?": "default",
        "temperature?": 0.5,
        "text?": {"format": {"type": "text"}, "verbosity": "medium"},
        "top_logprobs?": 0,
        "top_p?": 0.5,
        "truncation?": "disabled",
        "user?": "user_1",
    },
    unset={
        "output": [],
        "error?": None,
        "incomplete_details?": None,
        "usage?": None,
        "previous_response_id?": "",
        "conversation?": None,
        "moderation?": None,
        "prompt?": None,
    },
    kept="""status access_programs image input_transformations prompt_cache_diagnostics prompt_cache_options
        tool_usage""",
)
MESSAGE = Shape(
    "message",
    _ITEMS,
    when=of_type("message"),
    implied="role status",
    unset={"content": [], "phase?": None},
    kept="type id",
)
OUTPUT_TEXT = Shape(
    "output_text part",
    "*/part */item/content */response/output/content",
    when=of_type("output_text"),
    unset={"text": "", "annotations": [], "logprobs?": []},
    kept="type",
)
REASONING = Shape(
    "reasoning item",
    _ITEMS,
    when=of_type("reasoning"),
    unset={"summary": [], "content?": [], "encrypted_content?": "", "status?": None},
    kept="type id",
)
CALL = Shape(
    "function_call",
    _ITEMS,
    when=_IS_CALL,
    implied="status?",
    unset={"arguments": "", "namespace?": None, "caller?": None, "async?": False},
    kept="type id call_id name",
)
TEXT_EVENT = Shape(
    "output_text event",
    "response.output_text.*",
    unset={"logprobs": [], "content_index": 0},
    kept="type sequence_number item_id output_index delta text",
)
USAGE = Shape(
    "usage",
    "*/response/usage",
    free={
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    },
    implied="total_tokens",
    kept="input_tokens output_tokens",
)
ERROR = Shape(
    "error",
    "*/response/error",
    free={"code": "server_error", "type?": "server_error", "param?": "model"},
    kept="message misalignment",
)

_COMPLETED = Shape("completed response", "response.completed/response")
_TEXT_DELTA = Shape("text delta", "response.output_text.delta")
_ARGUMENTS_DELTA = Shape("arguments delta", "response.function_call_arguments.delta")
_ARGUMENTS_DONE = Shape("arguments.done", "response.function_call_arguments.done")
_ADDED_CALL = Shape("added call", "response.output_item.added/item", when=_IS_CALL)
_DONE_CALL = Shape("done call", "response.output_item.done/item", when=_IS_CALL)
_FINAL_CALL = Shape("call of the final output", "response.completed/response/output", when=_IS_CALL)
_ABOUT_AN_ITEM = Shape("event about an item", "*", when=lambda event: "item_id" in event)

_KEEPALIVE = {"type": "keepalive", "sequence_number": 0}
_RATE_LIMITS = {"type": "codex.rate_limits", "rate_limits": {"allowed": True}}
_NEW_EVENT = {"type": "response.something_new.delta", "sequence_number": 0, "delta": "Not text."}
_QUIRKS = (
    seen_in("keepalive-event", "vendor", Extra("a keepalive", _KEEPALIVE, "between all frames", "keepalive")),
    seen_in("obfuscated-deltas", "vendor", Edit(_TEXT_DELTA, "obfuscation", "q7Zk2mW")),
    seen_in("response-id-changes", "compatible", Edit(RESPONSE, "id", CHANGING)),
    seen_in(
        "vendor-event-before-created",
        "compatible",
        Extra("a vendor's event", _RATE_LIMITS, "before the first frame", "codex.rate_limits"),
        may_reject=True,
    ),
    uncited(Extra("an unknown event", _NEW_EVENT, "between all frames", "response.something_new.delta")),
    uncited(Edit(MESSAGE, "phase", "final_answer"), Edit(CALL, "caller", {"type": "direct"})),
)
_COPIES = (
    seen_in("final-output-empty-after-text", "compatible", Edit(_COMPLETED, "output", [])),
    seen_in("final-output-null", "compatible", Edit(_COMPLETED, "output", None), may_reject=True),
    seen_in("final-output-missing", "compatible", Edit(_COMPLETED, "output", ABSENT), may_reject=True),
    seen_in("done-item-has-null-id", "compatible", Edit(_DONE_CALL, "id", None)),
    seen_in(
        "added-call-has-empty-identity",
        "compatible",
        Edit(_ADDED_CALL, "call_id", ""),
        Edit(_ADDED_CALL, "name", ""),
        may_reject=True,
    ),
    uncited(Edit(_TEXT_DELTA, "delta", "")),
    uncited(Edit(Shape("output_text.done", "response.output_text.done"), "text", "")),
    uncited(Edit(Shape("done part", "response.content_part.done/part"), "text", "")),
    uncited(Edit(Shape("done message", "response.output_item.done/item", when=of_type("message")), "content", [])),
    uncited(Edit(Shape("part of the final output", "response.completed/response/output/content"), "text", "")),
    uncited(Edit(_ARGUMENTS_DELTA, "delta", "")),
    uncited(Edit(_ARGUMENTS_DONE, "arguments", ""), Edit(_ARGUMENTS_DONE, "name", "")),
    uncited(Edit(_DONE_CALL, "arguments", "")),
    uncited(Edit(_FINAL_CALL, "arguments", "")),
    uncited(Edit(_DONE_CALL, "call_id", ""), Edit(_DONE_CALL, "name", "")),
    uncited(Edit(_ABOUT_AN_ITEM, "item_id", "")),
    uncited(Edit(_ABOUT_AN_ITEM, "output_index", ABSENT)),
)

FIELD_TABLE = FieldTable(
    shapes=(EVENT, RESPONSE, MESSAGE, OUTPUT_TEXT, REASONING, CALL, TEXT_EVENT, USAGE, ERROR),
    quirks=_QUIRKS,
    copies=_COPIES,
    counter="sequence_number",
)
