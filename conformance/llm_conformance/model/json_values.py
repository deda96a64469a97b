"""JSON as the standard defines it. Python's module is laxer, and its `==` takes `true` for `1`."""

import json
from typing import Any, NoReturn

BROKEN: Any = object()
DEEPEST = 500
"""How deep a request may nest. Python's `json` recurses, so what it read on one stack it may not write on another."""


def parse(text: str) -> Any:
    """The value of a whole JSON text, or `BROKEN`."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return BROKEN


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


# Made once, since `json.loads` and `json.dumps` make a new one on each call that has options.
_DECODER = json.JSONDecoder(parse_constant=_refuse)
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def compact(value: Any) -> str:
    """JSON as providers write it: no spaces, and no escapes beyond the needed ones."""
    return _ENCODER.encode(value)


def same(one: Any, other: Any) -> bool:
    """Whether two values are the same JSON. `1` and `1.0` are, as JavaScript cannot tell them apart."""
    return canonical(one) == canonical(other)


def canonical(value: Any) -> str:
    """A text that two values share if they are the same JSON."""
    return json.dumps(json.loads(json.dumps(value), parse_float=_number), sort_keys=True)


def as_doubles(value: Any) -> str:
    """A text that two values share if they are the same JSON once each number is rounded to a double."""
    return canonical(json.loads(json.dumps(value), parse_int=float))


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def depth(value: Any) -> int:
    """How many arrays and objects the innermost one is in, with itself."""
    levels, values = 0, [value]
    while containers := [item for item in values if isinstance(item, list | dict)]:
        levels += 1
        values = []
        for container in containers:
            values.extend(container.values() if isinstance(container, dict) else container)
    return levels


def joined(pieces: list[str]) -> str:
    """Joins strings as JSON's UTF-16 would, so that the halves of a surrogate pair become one character."""
    text = "".join(pieces)
    if text.isascii():
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
