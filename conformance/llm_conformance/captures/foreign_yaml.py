"""Other tools' YAML as plain values. A tag constructs nothing, and an alias is shared rather than copied."""

import base64
import re
from collections.abc import Iterator
from typing import Any

import yaml

from llm_conformance.captures.response import MAX_BYTES
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.strict_yaml import MAX_DEPTH

_BINARY_TAGS = ("tag:yaml.org,2002:binary", "!binary")  # the second is Ruby's
_JSON_SCALAR = re.compile(r"null|true|false|-?[0-9][0-9.eE+-]{0,30}")
_NODE_SIZE = 1024  # a node costs as much to search as this many characters do
_HINT = "If the file is cut or was edited, record it again."


class RepeatedKey(Exception):
    """A mapping has a key twice, as a log has whose lines all begin with the same word and a colon."""


def documents(text: str) -> list[Any]:
    events = yaml.parse(text, yaml.CSafeLoader)
    builder = _Builder(events)
    try:
        return [builder.value(next(events), 0) for event in events if type(event) is yaml.DocumentStartEvent]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"the YAML is cut or broken at line {line}: {error.problem}", _HINT) from None
    except yaml.reader.ReaderError as error:
        raise UserError(f"the YAML is broken: {error.reason}", _HINT) from None


class _Builder:
    """Aliases of aliases can stand for more than any memory holds, so past a limit they read as null."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        """Each value, with its size if its aliases were written out."""
        self._size = 0
        self._aliased_size = 0

    def value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(str(event.anchor))
        if depth > MAX_DEPTH:
            raise UserError(f"the YAML is nested deeper than {MAX_DEPTH} levels", "Save the response's body alone.")
        size_before = self._size
        self._size += _NODE_SIZE
        if type(event) is yaml.ScalarEvent:
            self._size += len(event.value)
            value = _scalar(event)
        elif type(event) is yaml.MappingStartEvent:
            value = self._mapping(depth)
        else:
            value = list(self._children(depth))
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _alias(self, anchor: str) -> Any:
        value, size = self._anchors.get(anchor, (None, 0))
        if self._aliased_size + size > MAX_BYTES:
            return None
        self._aliased_size += size
        self._size += size
        return value

    def _children(self, depth: int) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self.value(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Any]:
        result: dict[str, Any] = {}
        children = self._children(depth)
        for key in children:
            value = next(children)
            if isinstance(key, str):
                if key in result:
                    raise RepeatedKey
                result[key] = value
        return result


def _scalar(event: Any) -> Any:
    if event.tag in _BINARY_TAGS:
        return from_base64(event.value)
    value = json_values.BROKEN
    if not event.style and _JSON_SCALAR.fullmatch(event.value):
        value = json_values.parse(event.value)
    return event.value if value is json_values.BROKEN else value


def from_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise UserError("a body's base64 is cut or broken", _HINT) from None
