"""Reading JSON from a wire, where any field can be absent, null or of another type."""

from typing import Any

from llm_conformance.model.transcript import Tokens


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def integer(value: Any) -> int | None:
    return value if type(value) is int else None


def tokens(input_tokens: Any, output_tokens: Any) -> Tokens | None:
    """The counts, if both are counts."""
    counts = (input_tokens, output_tokens)
    return Tokens(*counts) if all(type(count) is int and count >= 0 for count in counts) else None


def error_message(value: Any) -> str | None:
    """The provider's words in an error body, whether they are under `error` or beside it."""
    body = mapping(value[0] if isinstance(value, list) and value else value)
    return (
        text(mapping(body.get("error")).get("message")) or text(body.get("error")) or text(body.get("message")) or None
    )
