"""A strict YAML loader. Scalars resolve as in JSON, and whatever YAML would silently alter is refused.

The values are built straight from the parser's events. PyYAML's own constructor would hide duplicate keys and
aliases, and takes several times as long, which a run would pay for every case.
"""

import base64
import json
import math
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import yaml
from yaml import MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from llm_conformance.model import json_values

MAX_DEPTH = 100

_T = TypeVar("_T")
_NextEvent = Callable[[], Any]

_JSON_WORDS = {"null": None, "true": True, "false": False}
_LOOKALIKE = re.compile(r"\b(?:True|TRUE|False|FALSE|Null|NULL|None)\b")
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_UNICODE_LINE_BREAKS = "\x85\u2028\u2029"
_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_BINARY, _STRING = "tag:yaml.org,2002:binary", "tag:yaml.org,2002:str"

# The parser's own messages name none of these, and can come a line or two late.
_COMMON_SLIPS = (
    (re.compile(r"^ *\t"), "is indented with a tab. Indent with spaces."),
    (re.compile(r"^```"), "is a Markdown fence. Delete it."),
    (re.compile(r"^\s*//"), "is a // comment. Delete it, or start it with #."),
    (re.compile(r"(^ *|[-:,])\xa0"), "has a no-break space (U+00A0). Type a plain space."),
    (re.compile(r"^ *\w+: [^\s\"'{\[][^#]*: "), "has a colon and a space inside its text. Put the text in quotes."),
)


class YamlError(Exception):
    def __init__(self, line: int, message: str, hint: str) -> None:
        super().__init__(message)
        self.line, self.message, self.hint = line, message, hint


def load(text: str) -> Any:
    """The one document in a YAML or JSON text, as plain values."""
    text = _as_yaml(text)
    for char in _UNICODE_LINE_BREAKS:
        if char in text:
            code = f"{ord(char):04X}"
            hint = f"Write \\u{code} between double quotes."
            raise YamlError(_line_with(char, text), f"YAML takes U+{code} for a line break", hint)
    try:
        return _with_loader(lambda loader: _document(loader(text).get_event))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except yaml.reader.ReaderError as error:
        hint = "Write the character as an escape between double quotes."
        raise YamlError(_line_with(chr(error.character), text), error.reason, hint) from None


def lookalikes(text: str) -> list[tuple[int, str]]:
    """The line and the word of each unquoted `True`, `None` or the like, which `load` reads as text."""
    if not _LOOKALIKE.search(text):
        return []
    events: list[Any] = _with_loader(lambda loader: list(yaml.parse(_as_yaml(text), loader)))
    unquoted: list[Any] = [event for event in events if type(event) is ScalarEvent and not (event.style or event.tag)]
    return [(event.start_mark.line + 1, event.value) for event in unquoted if _LOOKALIKE.fullmatch(event.value)]


class Lines:
    """Finds the line of a key, in a text that `load` accepts."""

    def __init__(self, text: str) -> None:
        self._root = _with_loader(lambda loader: yaml.compose(_as_yaml(text), loader))

    def of(self, path: Sequence[str | int]) -> int:
        """The line of the key or item at a path, or of its nearest parent."""
        node: Any = self._root
        place = node
        for step in path:
            if isinstance(node, yaml.MappingNode):
                pairs = [(key, value) for key, value in node.value if key.value == step]
                if not pairs:
                    break
                place, node = pairs[0]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                place = node = node.value[step]
        return int(place.start_mark.line) + 1


def _with_loader(read: Callable[[Any], _T]) -> _T:
    """Reads with libyaml or, for the escape of half a surrogate pair, which it refuses, with PyYAML's slow parser."""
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
    """Respells a JSON text as YAML, which escapes strings differently and forbids tabs. Lines stay in place."""
    if not text.lstrip().startswith("{") or json_values.parse(text) is json_values.BROKEN:
        return text
    text = _JSON_STRING.sub(lambda match: _quoted(json.loads(match[0])), text)
    return text.replace("\t", " ")


def _quoted(string: str) -> str:
    return '"' + string.encode("unicode_escape").decode().replace('"', '\\"') + '"'


def _document(next_event: _NextEvent) -> Any:
    next_event()  # the start of the stream
    if isinstance(next_event(), yaml.StreamEndEvent):
        raise YamlError(1, "the file is empty", "Fill it in or delete it.")
    value = _value(next_event(), next_event, None, 0)
    next_event()  # the end of the document
    following = next_event()
    if not isinstance(following, yaml.StreamEndEvent):
        raise _refusal(following, "a second document begins", "Keep one document in a file.")
    return value


def _value(event: Any, next_event: _NextEvent, key: str | None, depth: int) -> Any:
    """The value that begins with this event. `key` is the nearest one above it, for errors."""
    if event.anchor is not None:
        hint = "Write the value out, or quote it if it is text."
        raise _refusal(event, f"{_label(key)} uses an anchor or an alias", hint)
    if event.tag is not None:
        return _tagged_scalar(event, key)
    if type(event) is ScalarEvent:
        return json_values.joined([event.value]) if event.style else _plain_scalar(event, key)
    if depth == MAX_DEPTH:
        raise _too_deep(event.start_mark.line + 1, _label(key))
    if type(event) is MappingStartEvent:
        return _mapping(next_event, depth + 1)
    items = []
    while type(item := next_event()) is not SequenceEndEvent:
        items.append(_value(item, next_event, key, depth + 1))
    return items


def _mapping(next_event: _NextEvent, depth: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    while type(event := next_event()) is not MappingEndEvent:
        if type(event) is not ScalarEvent or event.anchor or event.tag:
            raise _odd_key(event)
        key = event.value
        if not event.style and not key.isidentifier():
            _check_unquoted_key(event)
        if key in mapping:
            raise _refusal(event, f"duplicate key `{key}`", "Keep one of them.")
        mapping[key] = _value(next_event(), next_event, key, depth)
    return mapping


def _check_unquoted_key(event: Any) -> None:
    key = event.value
    if key in ("", "<<"):
        raise _odd_key(event)
    if key.startswith("\xa0") or ":\xa0" in key:
        message = "a no-break space (U+00A0) would become part of a key"
        raise _refusal(event, message, "Type a plain space, or quote the key if that is meant.")


def _plain_scalar(event: Any, key: str | None) -> Any:
    """An unquoted scalar: JSON's null, true, false or a number, or else text."""
    text = event.value
    if text in _JSON_WORDS:
        return _JSON_WORDS[text]
    if not text:
        raise _refusal(event, f"{_label(key)} has no value", 'Write null or "", and quote text that holds a comma.')
    number = _JSON_NUMBER.fullmatch(text)
    if number is None:
        return text
    fraction, exponent = number.groups()
    try:
        value = float(text) if fraction or exponent else int(text)
    except ValueError as error:  # Python limits the digits of an integer
        raise _unreadable(event, key, error) from None
    if isinstance(value, float) and math.isinf(value):
        raise _refusal(event, f"{_label(key)} is too large a number", "Write the frame's data as a string.")
    return value


def _tagged_scalar(event: Any, key: str | None) -> str | bytes:
    if type(event) is not ScalarEvent or event.tag not in (_BINARY, _STRING):
        hint = "Only !!binary is read. Quote text that starts with !."
        raise _refusal(event, f"{_label(key)} has the tag {event.tag}", hint)
    if event.tag == _STRING:
        return json_values.joined([event.value])
    try:
        return base64.b64decode("".join(event.value.split()), validate=True)
    except ValueError as error:
        raise _unreadable(event, key, error) from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> YamlError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and can meet its own limit first
        return _too_deep(line, "a value")
    message = str(error.problem)
    if error.context_mark:
        message += f" ({error.context}, from line {error.context_mark.line + 1})"
    return YamlError(line, message, _likely_slip(text, line) or "Mend the YAML.")


def _likely_slip(text: str, error_line: int) -> str | None:
    """A hint that names a common slip on the error's line, or on one of the two before it."""
    numbered = list(enumerate(_LINE_BREAK.split(text)[:error_line], 1))
    for number, line in reversed(numbered[-3:]):
        for pattern, advice in _COMMON_SLIPS:
            if pattern.search(line):
                return f"Line {number} {advice}"
    return None


def _line_with(char: str, text: str) -> int:
    return len(_LINE_BREAK.findall(text, 0, text.find(char))) + 1


def _label(key: str | None) -> str:
    return "the document" if key is None else f"`{key}`"


def _too_deep(line: int, label: str) -> YamlError:
    return YamlError(line, f"{label} is nested deeper than {MAX_DEPTH} levels", "Write such data as a string.")


def _odd_key(event: Any) -> YamlError:
    return _refusal(event, "a key is not plain text", "Write the keys out, and quote any odd one.")


def _unreadable(event: Any, key: str | None, error: ValueError) -> YamlError:
    return _refusal(event, f"{_label(key)} cannot be read: {error}", "Mend the value.")


def _refusal(event: Any, message: str, hint: str) -> YamlError:
    return YamlError(event.start_mark.line + 1, message, hint)
