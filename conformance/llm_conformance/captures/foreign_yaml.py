"""Other tools' YAML as plain values. A tag constructs nothing, and an alias is shared rather than copied."""

import base64
import re
from collections.abc import Iterator
from typing import Any

import yaml

from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.strict_yaml import MAX_DEPTH

_BINARY_TAGS = ("tag:yaml.org,2002:binary", "!binary")  # the second is Ruby's
_JSON_SCALAR = re.compile(r"null|true|false|-?[0-9][0-9.eE+-]{0,30}")
_HINT = "If the file is cut or was edited, record it again."


def documents(text: str) -> list[Any]:
    events = yaml.parse(text, yaml.CSafeLoader)
    try:
        return [_value(next(events), events, {}, 0) for event in events if type(event) is yaml.DocumentStartEvent]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"the YAML is cut or broken at line {line}: {error.problem}", _HINT) from None
    except yaml.reader.ReaderError as error:
        raise UserError(f"the YAML is broken: {error.reason}", _HINT) from None


def _value(event: Any, events: Iterator[Any], anchors: dict[str, Any], depth: int) -> Any:
    if type(event) is yaml.AliasEvent:
        return anchors.get(str(event.anchor))
    if depth > MAX_DEPTH:
        raise UserError(f"the YAML is nested deeper than {MAX_DEPTH} levels", "Save the response's body alone.")
    if type(event) is yaml.ScalarEvent:
        value = _scalar(event)
    else:
        value = []
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            value.append(_value(child, events, anchors, depth + 1))
        if type(event) is yaml.MappingStartEvent:
            value = {key: item for key, item in zip(value[::2], value[1::2], strict=True) if isinstance(key, str)}
    if event.anchor:
        anchors[event.anchor] = value
    return value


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
