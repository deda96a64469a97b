"""Redaction keeps what the protocol's vocabulary shows to be safe, and writes filler over all the rest.

A field that nobody has heard of is therefore redacted. Every byte keeps its place, and the caller checks that the
stream still means the same.
"""

import itertools
import re
from collections.abc import Iterator

from llm_conformance import protocols
from llm_conformance.authoring import filler, tokens
from llm_conformance.authoring.tokens import Grouping, Token
from llm_conformance.model.call_fragments import JoinedCall
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.vocabulary import MARKERS, Role

# Even at a safe place, a value stays only if it has the expected form.
_IDENTIFIER = re.compile(r"[\w./@-]{1,80}", re.ASCII)
_RUN = re.compile(r"[A-Za-z0-9]+")
_FINISH_WORD = re.compile(r"[a-z]{1,12}([-_][a-z]{1,12}){0,3}|[A-Z]{1,12}(_[A-Z]{1,12}){0,3}")
_TOOL_NAME = re.compile(r"\s*[\w.:/-]{0,128}", re.ASCII)
_SHORT_CODE = re.compile(r"-?[0-9]{1,4}")
_COUNT = re.compile(r"-?[0-9]{1,9}(\.0)?")
# Leading zeros, a lone `.0` and an exponent are part of how a number is written, and clients trip over them.
_NUMBER = re.compile(r"(-?0*+)([0-9]*+(?:\.(?!0\b)[0-9]*+)?)((?:\.0)?(?:[eE][-+]?[0-9]{0,3})?)")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[\d.:+Z-]*", re.ASCII)
_SOME_TIME = "2001-01-01T00:00:00"
# The last character of padded Base64 has bits that must be zero, so it stays.
_OPAQUE = re.compile(r"((?:[a-z]{1,12}[-_.]){0,3})(.*?)(.={1,2})?", re.DOTALL)
# The first bytes of a character, as `tokens.decoded` holds them.
_CUT_CHARACTER = re.compile("[\udc80-\udcff]{1,3}\\Z")
# A key in a path such as $.stops[0]['zip code'], or, in the first group, an index.
_JSON_PATH_KEY = re.compile(r"""(?<=\.)[^.\[]+|(?<=\[['"]).*?(?=['"]\]|\Z)|(\[[0-9]{0,4}\])|[^$.\[\]'"]+""", re.DOTALL)
# In JSON text: a string, which may be cut, or what stands between strings and punctuation.
_JSON_PART = re.compile(r'"(?P<string>(?:[^"\\]++|\\.?)*+)"?|[^\s"{}\[\]:,]+', re.DOTALL | re.ASCII)
_LITERALS = ("true", "false", "null", "True", "False", "None", "NaN", "Infinity", "-Infinity")

# The base model in ft:gpt-4o:acme::1 (OpenAI) or gpt-4o.ft-1-acme (Azure).
_FINE_TUNE = re.compile(r"^ft:[^:]*(?=:)|.*?(?=[.:-]ft[-:])")
_GENERATED = re.compile(r"[A-Za-z0-9]{17}|[0-9]{9}")
# A word of public models' names, a version, a size or a date: Qwen3, 70b, 8x7B, 20251217.
_MODEL_WORD = re.compile(
    r"(ai|air|amazon|anthropic|awq|base|bf|chat|claude|code|coder|codestral|codex|command|deepseek|devstral|distill|exp"
    r"|flash|fp|free|ft|gemini|gemma|gguf|glm|gpt|granite|grok|haiku|hermes|instruct|it|kimi|large|latest|lite|llama"
    r"|magistral|maverick|max|medium|meta|mini|minimax|ministral|mistral|mixtral|nano|nemotron|next|nova|opus|oss|phi"
    r"|pixtral|plus|preview|pro|qwen|qwq|reasoner|scout|small|sonar|sonnet|thinking|turbo|vl|[a-z])?"
    r"([0-9]{1,4}(x[0-9]{1,2})?[a-z]?|20[0-9]{6})?",
    re.IGNORECASE,
)


def redactions(protocol: Protocol, body: bytes) -> Iterator[bytes]:
    """The body redacted in several ways, for the caller to take the first that keeps the meaning.

    The first does so for nearly all streams. The later ones join deltas more loosely, for a server that numbers them
    oddly, or give different texts different filler, for one whose copies of a text contradict each other.
    """
    # A binary body ends in a checksum, which must change with the text.
    cut_character = None if protocol.framing.binary else _CUT_CHARACTER.search(tokens.decoded(body[-4:]))
    end = len(body) - len(cut_character[0]) if cut_character else len(body)
    for distinct_prose, grouping in itertools.product((False, True), tokens.GROUPINGS):
        redacted = _Redactor(protocol).body(body, grouping, distinct_prose)
        yield redacted[:end] + body[end:]  # a body that ends inside a character must still do so


def public_model_name(name: str) -> str:
    """A model's name, with filler for any account, path or fine-tune part."""
    path, slash, name = name.rpartition("/")
    fine_tune = _FINE_TUNE.match(name)
    base = fine_tune[0] if fine_tune else name
    is_owned = slash or fine_tune or "@" in base
    if is_owned or not _IDENTIFIER.fullmatch(base.replace(":", "-")) or _GENERATED.search(base):
        # Below a path or an account, people name models as they like.
        base = _RUN.sub(lambda run: run[0] if _MODEL_WORD.fullmatch(run[0]) else filler.plain(run[0]), base)
        base = "".join(character if character.isascii() else filler.plain(character) for character in base)
    return filler.plain(path) + slash + base + filler.plain(name[len(base) :])


class _Redactor:
    """Redacts one body. It remembers the filler of each value, so that equal values stay equal throughout."""

    def __init__(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self._vocabulary = protocol.vocabulary
        self._distinct = filler.DistinctFiller()
        self._distinct_digits = filler.DistinctFiller()
        markers = map(re.escape, [*MARKERS, *protocols.sentinels(), "http://", "https://"])
        self._markers = re.compile("|".join(_as_whole_word(marker) for marker in markers))

    def body(self, body: bytes, grouping: Grouping, distinct_prose: bool) -> bytes:
        values: dict[Token, str] = {}
        streamed: list[Token] = []
        known: dict[tuple[str, Role, str], str] = {}  # most tokens are the same in every message
        run_on: set[JoinedCall] = set()  # the calls whose name has turned into other text
        for token in tokens.scan(self._protocol, body):
            if token.kind == "string" and token.role in (Role.ARGUMENTS, Role.PROSE):
                streamed.append(token)
                continue
            identity = token.kind, token.role, token.spelling
            if identity not in known:
                known[identity] = self._prose(token.value) if token.call in run_on else self._token(token)
            if token.call and not _TOOL_NAME.fullmatch(token.value):
                run_on.add(token.call)
            if known[identity] != token.value:
                values[token] = known[identity]

        for channel in tokens.channels([token for token in streamed if token.role is Role.ARGUMENTS], grouping):
            values |= tokens.shared_out(channel, self._json_text(tokens.joined(channel)))
        for channel in tokens.channels([token for token in streamed if token.role is Role.PROSE], grouping):
            text = tokens.joined(channel)
            fill = self._data if distinct_prose or text in self._distinct.filled else self._prose
            values |= tokens.shared_out(channel, fill(text))
        return tokens.rewritten(self._protocol, body, values)

    def _token(self, token: Token) -> str:
        """The new value of a token that stands alone."""
        value = token.value
        if token.role is Role.TOKENS and token.kind != "bare":  # distinct filler for each would be a cipher of the text
            return value if token.kind == "key" and self._vocabulary.knows(value) else filler.prose(value)
        if token.kind == "key":
            return self._data(value) if token.role is Role.DATA else self._own_words(value, in_key=True)
        return self._bare(value, token.role) if token.kind == "bare" else self._string(value, token.role)

    def _bare(self, text: str, role: Role) -> str:
        """For text outside strings: a number, a literal, a word of the framing or a stray line."""
        if role is Role.DATA:
            return self._bare_data(text)
        if (role is Role.COUNT and _COUNT.fullmatch(text)) or (role is Role.WORD and _SHORT_CODE.fullmatch(text)):
            return text
        number = _NUMBER.fullmatch(text)
        return number[1] + filler.prose(number[2]) + number[3] if number else self._own_words(text)

    def _string(self, value: str, role: Role) -> str:
        match role:
            case Role.DATA:
                return self._data(value)
            case Role.JSON_PATH:
                return _JSON_PATH_KEY.sub(lambda step: step[1] or self._path_key(step[0]), value)
            case Role.TOOL_NAME:  # models sometimes run on, and put their arguments or their answer in the name
                rest = _TOOL_NAME.sub("", value, count=1)
                return value.removesuffix(rest) + self._prose(rest)
            case Role.MODEL:
                return public_model_name(value)
            case Role.FINISH if _FINISH_WORD.fullmatch(value):
                return value
            case Role.WORD | Role.COUNT if _SHORT_CODE.fullmatch(value):
                return value
            case Role.WORD | Role.FINISH:
                return self._own_words(value)
            case Role.TIME if _TIME.fullmatch(value):  # typed clients parse it
                return _SOME_TIME + re.sub("[0-9]", "0", value[len(_SOME_TIME) :])
            case Role.OPAQUE:
                return self._opaque(value)
        return self._prose(value)

    def _own_words(self, text: str, in_key: bool = False) -> str:
        """Keeps the protocol's words in an identifier: `response.acme_call.done` is `response.xxxx_call.done`."""
        if not _IDENTIFIER.fullmatch(text):
            return self._data(text) if in_key else self._prose(text)
        return _RUN.sub(lambda run: run[0] if self._vocabulary.knows(run[0]) else self._distinct(run[0]), text)

    def _opaque(self, value: str) -> str:
        """Keeps a prefix such as `call_`, by which clients tell kinds of id apart, and a stand-in such as `null`."""
        if value in _LITERALS:
            return value
        parts = _OPAQUE.fullmatch(value)
        assert parts  # each of its parts may be empty
        prefix, rest, padding = parts.groups("")
        if not self._vocabulary.knows(prefix):
            prefix, rest = "", prefix + rest
        return prefix + self._distinct(rest) + padding

    def _path_key(self, key: str) -> str:
        name = key.removesuffix("{}")  # which closes an object
        return self._data(name) + key[len(name) :]

    def _json_text(self, text: str) -> str:
        """JSON text, whole, cut or broken, that parses exactly as far as it did before."""

        def fill(part: re.Match[str]) -> str:
            spelling = part["string"]
            if spelling is None:
                is_cut_literal = part.end() == len(text) and any(literal.startswith(part[0]) for literal in _LITERALS)
                return part[0] if is_cut_literal else self._bare_data(part[0])
            closing_quote = part[0][1 + len(spelling) :]
            return f'"{tokens.respelled(spelling, self._data(tokens.unescaped(spelling)))}{closing_quote}'

        return _JSON_PART.sub(fill, text)

    def _bare_data(self, text: str) -> str:
        if number := _NUMBER.fullmatch(text):
            return number[1] + self._distinct_digits(number[2]) + number[3]
        return text if text in _LITERALS else self._prose(text)

    def _data(self, value: str) -> str:
        """For a key or a string of the user's, which must stay apart from the others."""
        return self._with_markers(value, self._distinct(value))

    def _prose(self, text: str) -> str:
        return self._with_markers(text, filler.prose(text))

    def _with_markers(self, text: str, filled: str) -> str:
        """The filler, with the text's markers put back in their places."""
        pieces, position = [], 0
        for marker in self._markers.finditer(text):
            pieces += [filled[position : marker.start()], marker[0]]
            position = marker.end()
        return "".join([*pieces, filled[position:]])


def _as_whole_word(pattern: str) -> str:
    """So that `null` is not found in `annulled`."""
    before = r"\b" if pattern[0].isalpha() else ""
    after = r"\b" if pattern[-1].isalpha() else ""
    return before + pattern + after
