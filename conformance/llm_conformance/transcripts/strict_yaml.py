"""YAML that means what it shows. Scalars resolve as in JSON, and whatever YAML would silently alter is refused."""

import base64
import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import yaml

from llm_conformance.model import json_values

MAX_DEPTH = 100

_JSON_SCALAR = re.compile(r"null|true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_UNICODE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_T = TypeVar("_T")
_BINARY, _STRING = "tag:yaml.org,2002:binary", "tag:yaml.org,2002:str"


class YamlError(Exception):
    def __init__(self, line: int, message: str, hint: str) -> None:
        super().__init__(message)
        self.line, self.message, self.hint = line, message, hint


def load(text: str) -> Any:
    """The one document in a YAML or JSON text, as plain values."""
    text = _as_yaml(text)
    if match := _UNICODE_LINE_BREAK.search(text):
        code = f"{ord(match[0]):04X}"
        line = text.count("\n", 0, match.start()) + 1
        raise YamlError(line, f"YAML takes U+{code} for a line break", f"Write \\u{code} between double quotes.")
    try:
        return _with_loader(lambda loader: _document(yaml.parse(text, loader)))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if mark and "nesting depth" in str(error.problem):  # libyaml looks ahead, and can meet its own limit first
            raise _too_deep(mark.line + 1, "a value") from None
        begun = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise YamlError(mark.line + 1 if mark else 1, f"{error.problem}{begun}", "Mend the YAML.") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise YamlError(line, error.reason, "Write the character as an escape between double quotes.") from None


class Lines:
    """Where things are in a text that `load` accepts."""

    def __init__(self, text: str) -> None:
        self._root = _with_loader(lambda loader: yaml.compose(_as_yaml(text), loader))

    def of(self, path: Sequence[str | int]) -> int:
        """The line of the key or item at a path, or of its nearest parent."""
        node: Any = self._root
        place = node
        for step in path:
            if isinstance(node, yaml.MappingNode):
                place, node = next((pair for pair in node.value if pair[0].value == step), (place, None))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                place = node = node.value[step]
        return int(place.start_mark.line) + 1


def _with_loader(read: Callable[[Any], _T]) -> _T:
    """JSON strings can hold half a surrogate pair. The fast loader refuses its escape, and the slow one reads it."""
    try:
        return read(yaml.CSafeLoader)
    except yaml.scanner.ScannerError as error:
        if error.problem != "found invalid Unicode character escape code":
            raise
        try:
            return read(yaml.SafeLoader)
        except (ValueError, OverflowError):
            raise error from None


def _as_yaml(text: str) -> str:
    """JSON is YAML, but for surrogate pairs and the characters that YAML wants escaped. Lines stay in place."""
    if not text.lstrip().startswith("{") or json_values.parse(text) is json_values.BROKEN:
        return text
    text = _JSON_STRING.sub(lambda match: _quoted(json.loads(match[0])), text)
    return text.replace("\t", " ")


def _quoted(string: str) -> str:
    return '"' + string.encode("unicode_escape").decode().replace('"', '\\"') + '"'


def _document(events: Iterator[Any]) -> Any:
    next(events)
    if isinstance(next(events), yaml.StreamEndEvent):
        raise YamlError(1, "the file is empty", "Fill it in or delete it.")
    value = _value(next(events), events, "the document", 0)
    next(events)
    if not isinstance(after := next(events), yaml.StreamEndEvent):
        raise _refusal(after, "a second document begins", "Keep one document in a file.")
    return value


def _value(event: Any, events: Iterator[Any], label: str, depth: int) -> Any:
    if event.anchor is not None:
        raise _refusal(event, f"{label} uses an anchor or an alias", "Write the value out, or quote it if it is text.")
    if type(event) is yaml.ScalarEvent:
        return _scalar(event, label)
    if event.tag is not None:
        raise _unknown_tag(event, label)
    if depth == MAX_DEPTH:
        raise _too_deep(event.start_mark.line + 1, label)
    if type(event) is yaml.MappingStartEvent:
        return _mapping(events, depth + 1)
    items = []
    while type(item := next(events)) is not yaml.SequenceEndEvent:
        items.append(_value(item, events, label, depth + 1))
    return items


def _mapping(events: Iterator[Any], depth: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    while type(key := next(events)) is not yaml.MappingEndEvent:
        if type(key) is not yaml.ScalarEvent or key.anchor or key.tag or (key.value in ("", "<<") and not key.style):
            raise _refusal(key, "a key is not plain text", "Write the keys out, and quote any odd one.")
        if key.value in mapping:
            raise _refusal(key, f"duplicate key `{key.value}`", "Keep one of them.")
        mapping[key.value] = _value(next(events), events, f"`{key.value}`", depth)
    return mapping


def _scalar(event: Any, label: str) -> Any:
    text = event.value
    if event.tag not in (None, _BINARY, _STRING):
        raise _unknown_tag(event, label)
    try:
        if event.tag == _BINARY:
            return base64.b64decode("".join(text.split()), validate=True)
        if event.style or event.tag:
            return text if text.isascii() else json_values.joined([text])
        value = json.loads(text) if _JSON_SCALAR.fullmatch(text) else text
    except ValueError as error:
        raise _refusal(event, f"{label} cannot be read: {error}", "Mend the value.") from None
    if value == "":
        raise _refusal(event, f"{label} has no value", 'Write null or "", and quote text that holds a comma.')
    if isinstance(value, float) and math.isinf(value):
        raise _refusal(event, f"{label} is too large a number", "Write the frame's data as a string.")
    return value


def _too_deep(line: int, label: str) -> YamlError:
    return YamlError(line, f"{label} is nested deeper than {MAX_DEPTH} levels", "Write such data as a string.")


def _unknown_tag(event: Any, label: str) -> YamlError:
    return _refusal(event, f"{label} has the tag {event.tag}", "Only !!binary is read. Quote text that starts with !.")


def _refusal(event: Any, message: str, hint: str) -> YamlError:
    return YamlError(event.start_mark.line + 1, message, hint)
