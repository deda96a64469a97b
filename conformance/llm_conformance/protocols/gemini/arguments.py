"""A call's input, from its `args` and from `partialArgs`: values at JSON paths, with strings in pieces."""

import re
from dataclasses import dataclass
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.protocols import fields

_STEP = re.compile(r"""\.([^.\[]+)|\[(\d{1,9})\]|\['([^'\\]*)'\]|\["([^"\\]*)"\]""")
_DEEPEST_PATH = 100


@dataclass
class _Assignment:
    path: str
    value: Any
    """A string is held as the list of its pieces."""
    closes: bool = False
    """Whether it only ends a list or an object. The value is then an empty one, for a path that has none yet."""


def assemble(args: Any, pieces: list[dict[str, Any]]) -> Any:
    """The input object, or `BROKEN` if there is no telling what it is."""
    if not isinstance(args, dict | None):
        return json_values.BROKEN
    streamed: dict[str, Any] = {}
    for assignment in _assignments(pieces):
        value = assignment.value
        if isinstance(value, list) and not assignment.closes:
            value = json_values.joined(value)
        if not _assign(streamed, _steps(assignment.path), value, replace=not assignment.closes):
            return json_values.BROKEN
    return (args or {}) | streamed


def _assignments(pieces: list[dict[str, Any]]) -> list[_Assignment]:
    """What the pieces set, in order. The pieces of one string make one assignment."""
    assignments: list[_Assignment] = []
    open_strings: dict[str, _Assignment] = {}
    for piece in pieces:
        path = fields.text(piece.get("jsonPath"))
        string = open_strings.pop(path, None)
        scalar = piece.get("numberValue", piece.get("boolValue"))
        if isinstance(piece.get("stringValue"), str):
            if string is None:
                string = _Assignment(path, [])
                assignments.append(string)
            string.value.append(piece["stringValue"])
        elif isinstance(scalar, int | float):
            assignments.append(_Assignment(path, scalar))
        elif "nullValue" in piece:
            assignments.append(_Assignment(path, None))
        elif path.endswith(("[]", "{}")) and path[:-2] not in ("$", "$."):
            assignments.append(_Assignment(path[:-2], [] if path.endswith("[]") else {}, closes=True))
        if string and piece.get("willContinue"):
            open_strings[path] = string
    return assignments


def _steps(path: str) -> list[str | int]:
    """The keys and indexes of a path such as `$.stops[0]['zip code']`, or none if it is no such path."""
    steps: list[str | int] = []
    position = 1
    while len(steps) < _DEEPEST_PATH and (step := _STEP.match(path, position)):
        name, index, single_quoted, double_quoted = step.groups()
        steps.append(int(index) if index else name or single_quoted or double_quoted or "")
        position = step.end()
    return steps if path.startswith("$") and position == len(path) else []


def _assign(node: Any, steps: list[str | int], value: Any, replace: bool) -> bool:
    """Sets a value at a path. Returns False if the path passes through a scalar, or would leave a hole in a list."""
    if not steps:
        return False
    step, *rest = steps
    child = value
    if rest:
        child = [] if isinstance(rest[0], int) else {}
    if isinstance(step, str) and isinstance(node, dict):
        node.setdefault(step, child)
    elif isinstance(step, int) and isinstance(node, list) and step <= len(node):
        if step == len(node):
            node.append(child)
    else:
        return False
    if rest:
        return _assign(node[step], rest, value, replace)
    if replace:
        node[step] = value
    return True
