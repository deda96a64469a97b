"""The keys, values and other text in a body, found and changed where they stand, so that all other bytes stay.

A JSON parser would not do: a body may be cut, broken or no JSON at all, and its spacing and escapes may be the fault.

Every protocol streams a long string as short ones at the same place in successive messages. Such a place is a channel,
and joining its strings gives the long one back.
"""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from llm_conformance.model.call_fragments import CallJoiner, JoinedCall
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.vocabulary import Role, Vocabulary

# Outside a string, `bare` is a number, a literal, a word of the framing or stray text. A string ends with its line.
_TOKEN = re.compile(
    r'"(?P<string>(?:[^"\\\r\n]++|\\[^\r\n]?)*+)"?(?P<colon>[ \t]*+:)?'
    r'|(?P<bare>[^\s"{}\[\]:,\ufeff](?:[^"{}\[\]:,\r\n]*[^\s"{}\[\]:,])?)'
    r"|(?P<opening>[{\[])|[}\]]",
    re.ASCII,
)
_CHARACTER = re.compile(
    r'\\u[dD][89abAB]H{2}\\u[dD][c-fC-F]H{2}|\\uH{4}|\\["\\/bfnrt]|.'.replace("H", "[0-9a-fA-F]"), re.DOTALL
)
_INDEX = re.compile(r"[0-9]{1,9}")
# No protocol's paths are longer, and these limits keep the time linear.
_DEEPEST = 32
_LONGEST_KEY = 80


@dataclass(eq=False, slots=True)
class Token:
    kind: Literal["key", "string", "bare"]
    start: int
    """Its offset in the body's passages, decoded and joined."""
    spelling: str
    """As written, without quotes."""
    path: tuple[str, ...]
    """The message's type and the keys that lead to it. A key's own path ends with the key."""
    role: Role = Role.PROSE
    marks: Hashable = None
    """What tells the objects around it from their like, such as their indexes."""
    call: JoinedCall | None = None
    """For a piece of a call's name or arguments, the call."""

    @property
    def value(self) -> str:
        return self.spelling if self.kind == "bare" else unescaped(self.spelling)


Grouping = Callable[[Token], Hashable]
GROUPINGS: list[Grouping] = [
    lambda token: (token.path, token.marks),
    lambda token: (token.path, token.call),
    lambda token: token.path,
    lambda token: token.path[-1:],
]
"""Ways to tell channels apart. A server can change a delta's index or path within one text, so looser ones follow."""


def decoded(body: bytes) -> str:
    """Text that `encoded` turns back into the same bytes, whatever they are."""
    return body.decode(errors="surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def scan(protocol: Protocol, body: bytes) -> Iterator[Token]:
    """All the text in a body, in order, but for punctuation and spaces."""
    offset, calls = 0, CallJoiner()
    for passage in protocol.framing.passages(body):
        text = decoded(passage.text)
        yield from _scan_message(text, offset, passage.event, protocol.vocabulary, calls)
        offset += len(text)


def channels(tokens: Iterable[Token], grouping: Grouping) -> list[list[Token]]:
    groups: dict[Hashable, list[Token]] = {}
    for token in tokens:
        if token.kind == "string":
            groups.setdefault(grouping(token), []).append(token)
    return list(groups.values())


def joined(channel: Iterable[Token]) -> str:
    return "".join(token.value for token in channel)


def shared_out(channel: Iterable[Token], replacement: str) -> dict[Token, str]:
    """Each string's part of a replacement, of the same length, for their joined text."""
    parts, start = {}, 0
    for token in channel:
        end = start + len(token.value)
        parts[token] = replacement[start:end]
        start = end
    return parts


def rewritten(protocol: Protocol, body: bytes, values: Mapping[Token, str]) -> bytes:
    """The body with new values, each as long as the old one, for these tokens."""
    pending = sorted(values, key=lambda token: token.start, reverse=True)
    texts, offset = [], 0
    for passage in protocol.framing.passages(body):
        text = decoded(passage.text)
        pieces, position = [], 0
        while pending and pending[-1].start <= offset + len(text) - len(pending[-1].spelling):
            token = pending.pop()
            spelling = values[token] if token.kind == "bare" else respelled(token.spelling, values[token])
            pieces += [text[position : token.start - offset], spelling]
            position = token.start - offset + len(token.spelling)
        texts.append(encoded("".join([*pieces, text[position:]])))
        offset += len(text)
    return protocol.framing.with_passages(body, texts)


def unescaped(spelling: str) -> str:
    """The value of a JSON string, given without its quotes. A broken escape stands for itself."""
    if "\\" not in spelling:
        return spelling
    try:
        return str(json.loads(f'"{spelling}"', strict=False))
    except ValueError:
        return "".join(map(_character, _CHARACTER.findall(spelling)))


def respelled(spelling: str, value: str) -> str:
    """A new value of the same length, with an escape wherever the old one had one. It must need no other escapes."""
    if "\\" not in spelling:
        return value
    pieces = []
    for old, character in zip(_CHARACTER.findall(spelling), value, strict=True):
        if _character(old) == character:
            pieces.append(old)
        elif len(old) == 1:
            pieces.append(character)
        elif character.isascii() and old.startswith("\\u"):
            pieces.append(f"\\u{ord(character):04x}")
        else:
            pieces.append(json.dumps(character)[1:-1])
    return "".join(pieces)


def _character(spelling: str) -> str:
    return spelling if len(spelling) == 1 else json.loads(f'"{spelling}"')


@dataclass(eq=False, slots=True)
class _Scope:
    """An object or an array."""

    parent: "_Scope | None" = None
    path: tuple[str, ...] = ()
    is_array: bool = False
    position: int = 0
    """Among the elements of an array. It stands in for marks where there are none."""
    children: int = 0
    marks: dict[str, str] = field(default_factory=dict)

    def identity(self) -> Hashable:
        return self.parent and self.parent.identity(), frozenset(self.marks.items()) or self.position

    def element(self) -> "_Scope":
        """The nearest element of an array around it, or else the message."""
        scope = self
        while scope.parent and scope.parent.parent and not scope.parent.is_array:
            scope = scope.parent
        return scope


def _scan_message(text: str, offset: int, event: str | None, vocabulary: Vocabulary, calls: CallJoiner) -> list[Token]:
    found: list[tuple[Token, _Scope]] = []
    stack = [_Scope()]
    key: tuple[str, ...] = ()  # the one that awaits its value, if any
    message_type = event or ""
    for match in _TOKEN.finditer(text):
        scope = stack[-1]
        path = scope.path + key
        if match["colon"]:
            key = (match["string"][:_LONGEST_KEY],)
            found.append((Token("key", offset + match.start() + 1, match["string"], scope.path + key), scope))
            continue
        if match["bare"] and text.startswith(":", match.end()):  # the framing, which may interrupt a message's JSON
            found.append((Token("bare", offset + match.start(), match[0], ()), scope))
            continue
        if match.lastgroup in ("string", "bare"):
            kind: Literal["string", "bare"] = "string" if match.lastgroup == "string" else "bare"
            found.append((Token(kind, offset + match.start(kind), match[kind], path), scope))
            if key and key[0] in vocabulary.marks:
                scope.marks[key[0]] = match[kind]
            elif path == (vocabulary.type_key,):
                message_type = match[kind]
        elif match["opening"]:
            position = scope.children if scope.is_array and path else 0
            scope.children += 1
            stack.append(_Scope(scope, path, match[0] == "[", position) if len(stack) < _DEEPEST else scope)
        elif len(stack) > 1:
            stack.pop()
        key = ()

    # Only now, since an object's marks and the message's type may come after its strings.
    prefix = (message_type[:_LONGEST_KEY],) if vocabulary.type_key else ()
    for token, scope in found:
        if token.path:
            token.path = prefix + token.path
            token.role = vocabulary.role_at(token.path)
        if token.kind == "string":
            token.marks = scope.identity()
    if any(token.role in (Role.ARGUMENTS, Role.TOOL_NAME) for token, _ in found):
        _assign_calls(found, calls)
    return [token for token, _ in found]


def _assign_calls(found: list[tuple[Token, _Scope]], calls: CallJoiner) -> None:
    """Gives each piece of a name or of arguments its call, by the index, id and name beside it."""
    fragments: dict[_Scope, dict[Role, Token]] = {}
    for token, scope in found:
        if token.kind == "string":
            fragments.setdefault(scope.element(), {}).setdefault(token.role, token)
    for element, parts in fragments.items():
        if Role.ARGUMENTS not in parts and Role.TOOL_NAME not in parts:
            continue
        index = next((int(mark) for mark in element.marks.values() if _INDEX.fullmatch(mark)), None)
        call_id, name = (parts[role].value if role in parts else "" for role in (Role.OPAQUE, Role.TOOL_NAME))
        call = calls.add(index, call_id, name, arguments="")
        for role in parts.keys() & {Role.ARGUMENTS, Role.TOOL_NAME}:
            parts[role].call = call
