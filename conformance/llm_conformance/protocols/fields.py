"""Reading JSON from a wire, where any field can be absent, null or of another type.

Each getter gives the value if it has the wanted type, and else an empty one.
"""

import bisect
from typing import Any

from llm_conformance.model.requests import Place
from llm_conformance.model.transcript import Tokens


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def placed(holder: Any, key: str, place: Place = ()) -> list[tuple[Place, dict[str, Any]]]:
    """The objects in the list under a key, each with its place. `place` is that of the holder."""
    items = mapping(holder).get(key)
    numbered = enumerate(items if isinstance(items, list) else [])
    return [((*place, key, index), item) for index, item in numbered if isinstance(item, dict)]


def text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def integer(value: Any) -> int | None:
    return value if type(value) is int else None


def tokens(input_tokens: Any, output_tokens: Any) -> Tokens | None:
    """The usage, or None unless both values are whole numbers from zero up."""
    counts = (input_tokens, output_tokens)
    return Tokens(*counts) if all(type(count) is int and count >= 0 for count in counts) else None


def error_message(value: Any) -> str | None:
    """The provider's message in an error body: `error.message`, or `error` itself, or `message`."""
    body = mapping(value[0] if isinstance(value, list) and value else value)
    error = body.get("error")
    return text(mapping(error).get("message")) or text(error) or text(body.get("message")) or None


def indexes(values: list[Any], key: str) -> set[int]:
    """The integers that these objects have under `key`."""
    return {value[key] for value in mappings(values) if type(value.get(key)) is int}


def renumbered(value: Any, key: str, dropped: list[int]) -> Any:
    """The object with its index under `key` lowered by one for each of the sorted `dropped` indexes below it."""
    index = integer(mapping(value).get(key))
    if index is None:
        return value
    return value | {key: index - bisect.bisect_left(dropped, index)}
