"""Filler of the same shape in place of what the model and the user wrote.

Strings are kept only where they look like the protocol's own words. The caller checks the result with the reader, so a
field that this module does not know cannot leak the text, the reasoning or an argument unnoticed.
"""

import re
import unicodedata

from llm_conformance.authoring import json_strings
from llm_conformance.authoring.json_strings import JsonString
from llm_conformance.authoring.masking import strings_of, without_token_bytes
from llm_conformance.model.transcript import Expect

_CONTENT_KEY = re.compile(
    r"(reasoning_|cited_)?(text|content)|delta|reasoning|thinking|refusal|summary|tokens?|diff|output|input|arguments"
    r"|partial_json|stringValue|title|query|description|instructions|user|safety_identifier|prompt_cache_key"
)
_OWN_KEY = re.compile(r"(.*_)?id|.*Id|model|modelVersion|message|error|jsonPath|@type")
_OWN_WORD = re.compile(r"[\w.-]{0,64}|[a-z]+/[\w.+-]+", re.ASCII)
_FREE_OBJECTS = {"args", "arguments", "input", "metadata", "env"}
_TYPED_OBJECTS = {"operation", "action"}

_JSON_PART = re.compile(
    r'(?P<kept>"(?:[^"\\]++|\\.)*+"\s*+:|true|false|null|[-0-9.][-0-9.eE+]*+)|"(?:[^"\\]++|\\.)*+"?|.', re.DOTALL
)
_ESCAPE_OR_CHARACTER = re.compile(r"\\u([0-9a-fA-F]{4})|(\\.)|.", re.DOTALL)
_BY_UTF8_LENGTH = {2: "é", 3: "あ", 4: "😀"}


def redacted(body: bytes) -> bytes:
    text = json_strings.decoded(body)
    values: dict[JsonString, str] = {}
    for channel in json_strings.grouped(filter(_is_content, json_strings.find(text)), JsonString.channel):
        fill = _json_filler if _holds_json(channel[0]) else filler
        values |= json_strings.shared_out(channel, fill(json_strings.joined(channel)))
    return json_strings.encoded(without_token_bytes(json_strings.rewritten(text, values)))


def is_redacted(expect: Expect) -> bool:
    """Whether nothing but filler is left. A built-in call's input also has the protocol's word for its type."""
    types = {
        call.input.get("type") for call in expect.tool_calls if call.kind != "function" and isinstance(call.input, dict)
    }
    return all(said == filler(said) for said in strings_of(expect) if said != expect.error and said not in types)


def filler(text: str) -> str:
    """Keeps spaces, punctuation and each character's length in bytes, on which a client's fault may hang."""
    return text.translate({ord(char): _fill(char) for char in set(text)})


def _fill(char: str) -> str:
    if char.isascii():
        return "1" if char.isdigit() else "X" if char.isupper() else "x" if char.islower() else char
    if "\ud800" <= char <= "\udfff":
        return chr(0xD83D if ord(char) < 0xDC00 else 0xDE00)  # the halves of one emoji
    if unicodedata.category(char)[0] in "ZC" or char == "\ufffd":
        return char
    return _BY_UTF8_LENGTH[len(char.encode())]


def _is_content(string: JsonString) -> bool:
    above = string.path[:-1]
    if not _FREE_OBJECTS.isdisjoint(above):
        return True
    if not _TYPED_OBJECTS.isdisjoint(above):
        return string.key != "type"
    if _CONTENT_KEY.fullmatch(string.key) and above[-1:] != ("reasoning",):  # there, `summary` is a setting
        return True
    return bool(string.path) and not (_OWN_KEY.fullmatch(string.key) or _OWN_WORD.fullmatch(string.value))


def _holds_json(string: JsonString) -> bool:
    return string.key in ("arguments", "partial_json") or "arguments" in string.scope.marks.get("type", "")


def _json_filler(text: str) -> str:
    """JSON text, whole or cut, keeps its keys, numbers and escapes, so that it parses exactly if it did before."""
    return _JSON_PART.sub(lambda part: part["kept"] or _ESCAPE_OR_CHARACTER.sub(_fill_spelled, part[0]), text)


def _fill_spelled(match: re.Match[str]) -> str:
    return f"\\u{ord(_fill(chr(int(match[1], 16)))):04x}" if match[1] else match[2] or _fill(match[0])
