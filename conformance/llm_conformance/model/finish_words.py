"""The words with which providers and libraries end a turn, and what each means."""

import enum

from llm_conformance.model.events import Failure, Finish, FinishReason

_WORDS: dict[FinishReason, tuple[str, ...]] = {
    "stop": ("stop", "end_turn", "stop_sequence", "completed"),
    "tool_calls": ("tool_calls", "tool_call", "tool_use", "function_call"),
    "length": (
        "length",
        "max_tokens",
        "max_output_tokens",
        "model_length",
        "model_context_window_exceeded",
        "continuation",
    ),
    "content_filter": (
        "content_filter",
        "refusal",
        "safety",
        "recitation",
        "blocklist",
        "prohibited_content",
        "spii",
        "language",
        "escalation",
        "model_armor",
        "jailbreak",
        "image_safety",
        "image_recitation",
        "image_prohibited_content",
    ),
}
_REASONS = {word: reason for reason, words in _WORDS.items() for word in words}
_ERRORS = {
    "error",
    "failed",
    "network_error",
    "malformed_function_call",
    "unexpected_tool_call",
    "too_many_tool_calls",
    "malformed_response",
    "missing_thought_signature",
    "pup_limited_disabled",
    "schema_enforcement_failed",
}


def ending(word: str | enum.Enum | None) -> Finish | Failure:
    """The event for a finish reason or status: `Finish("other")` if it is unknown or missing."""
    if isinstance(word, enum.Enum):
        word = word.value if isinstance(word.value, str) else word.name
    spelling = str(word).lower().replace("-", "_")
    if spelling in _ERRORS:
        return Failure(f"the turn ended with {word}")
    return Finish(_REASONS.get(spelling, "other"))
