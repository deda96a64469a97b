"""JSON as the standard defines it. Python's module is laxer, and its `==` takes `true` for `1`."""

import json
from typing import Any, NoReturn

BROKEN: Any = object()


def parse(text: str) -> Any:
    """The value of a whole JSON text, or `BROKEN`."""
    try:
        return json.loads(text, parse_constant=_refuse)
    except (ValueError, RecursionError):
        return BROKEN


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def compact(value: Any) -> str:
    """JSON as providers write it: no spaces, and no escapes beyond the needed ones."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def same(one: Any, other: Any) -> bool:
    """Whether two values are the same JSON. `1` and `1.0` are, as JavaScript cannot tell them apart."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(value, other[key]) for key, value in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)


def joined(pieces: list[str]) -> str:
    """Joins strings as JSON's UTF-16 would, so that the halves of a surrogate pair become one character."""
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
