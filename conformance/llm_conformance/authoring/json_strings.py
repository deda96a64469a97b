"""The JSON strings in a body, found and changed where they stand, so that all other bytes stay as they are.

Every protocol streams a long string as short ones at the same place in successive messages. Joining the strings of one
place, a channel, gives the long one back without knowing the protocol.
"""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

_TOKEN = re.compile(r'"((?:[^"\\\r\n]++|\\.)*+)"?([ \t]*+:[ \t]*+([0-9]++|true)?)?|[{}\[\]]|\n\r?\n|\r\r')
_CHARACTER = re.compile(r'\\u[dD][89abAB]H{2}\\u[dD][c-fC-F]H{2}|\\uH{4}|\\["\\/bfnrt]|.'.replace("H", "[0-9a-fA-F]"))
_DEEPEST = 32


@dataclass(eq=False)
class _Scope:
    """An object or an array."""

    parent: "_Scope | None" = None
    path: tuple[str, ...] = ()
    position: int = 0
    is_array: bool = False
    children: int = 0
    marks: dict[str, str] = field(default_factory=dict)
    """What tells it from its like: its indexes, and a message's type."""

    @cached_property
    def identity(self) -> Hashable:
        return self.parent and self.parent.identity, frozenset(self.marks.items()) or self.position


@dataclass(frozen=True, eq=False, slots=True)
class JsonString:
    start: int
    end: int
    value: str
    path: tuple[str, ...]
    """The keys that lead to it."""
    scope: _Scope

    def channel(self) -> Hashable:
        return self.path, self.scope.identity

    @property
    def key(self) -> str:
        return self.path[-1] if self.path else ""


# A server can change a delta's index or its path within one text, so the looser groupings follow the exact one.
GROUPINGS: list[Callable[[JsonString], Hashable]] = [JsonString.channel, lambda s: s.path, lambda s: s.key]


def decoded(body: bytes) -> str:
    """Text that `encoded` turns back into the same bytes, whatever they are."""
    return body.decode(errors="surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def find(text: str) -> list[JsonString]:
    """The string values in any framing, whole or cut."""
    strings = []
    stack, key = [_Scope()], ""
    for token in _TOKEN.finditer(text):
        scope, first = stack[-1], text[token.start()]
        if token[2]:
            key = token[1]
            if token[3] and (key.endswith("index") or key == "thought"):
                scope.marks[key] = token[3]
        elif first in '"{[':
            path = scope.path if scope.is_array or not scope.parent else (*scope.path, key)
            if first == '"':
                strings.append(JsonString(*token.span(1), _value(token[1]), path, scope))
                if path == ("type",):
                    scope.marks["type"] = token[1]
            else:
                position = scope.children if scope.is_array and path else 0
                scope.children += 1
                stack.append(_Scope(scope, path, position, first == "[") if len(stack) < _DEEPEST else scope)
        else:
            del stack[max(1, len(stack) - 1) if first in "}]" else 1 :]
    return strings


def grouped(strings: Iterable[JsonString], by: Callable[[JsonString], Hashable]) -> list[list[JsonString]]:
    groups: dict[Hashable, list[JsonString]] = {}
    for string in strings:
        groups.setdefault(by(string), []).append(string)
    return list(groups.values())


def joined(group: Iterable[JsonString]) -> str:
    return "".join(string.value for string in group)


def shared_out(group: Iterable[JsonString], replacement: str) -> dict[JsonString, str]:
    """Each string's part of a replacement, of the same length, for their joined text."""
    parts, start = {}, 0
    for string in group:
        parts[string] = replacement[start : start + len(string.value)]
        start += len(string.value)
    return parts


def rewritten(text: str, values: Mapping[JsonString, str]) -> str:
    pieces, position = [], 0
    for string in sorted(values, key=lambda string: string.start):
        if values[string] != string.value:
            pieces += [text[position : string.start], _spelling(text[string.start : string.end], values[string])]
            position = string.end
    return "".join([*pieces, text[position:]])


def _value(spelling: str) -> str:
    if "\\" not in spelling:
        return spelling
    try:
        return str(json.loads(f'"{spelling}"', strict=False))
    except ValueError:
        return "".join(map(_character, _CHARACTER.findall(spelling)))


def _character(spelling: str) -> str:
    return spelling if len(spelling) == 1 else json.loads(f'"{spelling}"')


def _spelling(old: str, value: str) -> str:
    """Where only characters change, what was an escape stays one, and a byte that is no UTF-8 stays."""
    characters = _CHARACTER.findall(old)
    if len(characters) != len(value):
        return json.dumps(value)[1:-1]
    return "".join(
        was
        if _character(was) == char or "\ud800" <= was <= "\udfff"
        else json.dumps(char, ensure_ascii=len(was) > 1)[1:-1]
        for was, char in zip(characters, value, strict=True)
    )
