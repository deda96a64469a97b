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


def words(value: Any) -> str:
    """What the model wrote. Some servers send a token that looks like a number as one."""
    return str(value) if type(value) in (int, float) else text(value)


def integer(value: Any) -> int | None:
    return value if type(value) is int else None


def tokens(
    input_tokens: Any, output_tokens: Any, *, cached: Any = None, cache_write: Any = None, reasoning: Any = None
) -> Tokens | None:
    """The usage, or None unless the counts are whole numbers from zero up and the totals can include the details.

    A detail of zero is left out.
    """
    details = [detail or None for detail in (cached, cache_write, reasoning)]
    counts = [input_tokens, output_tokens, *filter(None, details)]
    if not all(type(count) is int and count >= 0 for count in counts):
        return None
    try:
        return Tokens(input_tokens, output_tokens, *details)
    except ValueError:
        return None


def if_it_adds_up(usage: Tokens | None, total: Any) -> Tokens | None:
    """None if the wire's grand total shows that it counts the details in another way than its protocol does."""
    if usage and usage.has_details and total and total != usage.input_tokens + usage.output_tokens:
        return None
    return usage


def added(*counts: Any) -> int | None:
    """The first count plus those of the others that are given, or None if any is no whole number."""
    first, *others = counts
    given = [first, *filter(None, others)]
    return sum(given) if all(type(count) is int for count in given) else None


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
