"""Reads JavaScript as tokens in nested brackets, which is enough to find its statements and to prune them.

The suite has no parser for the language, and a user's project need not have one. A wrong guess here gives a script
that disagrees with the suite, and that is never handed out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from llm_conformance.repro import NoScript

_GAP = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/|\A#![^\n]*)*", re.DOTALL)
_TYPE_COMMENT = re.compile(r"/\*\*.*?\*/(?:[ \t]*\n[ \t]*| )?", re.DOTALL)
_TOKEN = re.compile(
    r"""[\w$#]+|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\.\.\.|=>|[=!]==?|[<>]=|\?\.(?!\d)"""
    r"|\+\+|--|(?:&&|\|\||\?\?|\*\*|[-+*/%&|^])=?|.",
    re.DOTALL,
)
_REGULAR_EXPRESSION = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/\w*")
_TEMPLATE_TEXT = re.compile(r"(?:[^`\\$]|\\.|\$(?!\{))*", re.DOTALL)
_CLOSING = {"(": ")", "[": "]", "{": "}", "${": "}", "": ""}
_BEFORE_A_VALUE = {
    "return",
    "typeof",
    "case",
    "in",
    "of",
    "new",
    "delete",
    "void",
    "throw",
    "yield",
    "await",
    "else",
    "do",
}
_UNFINISHED = {
    *_BEFORE_A_VALUE,
    "import",
    "export",
    "default",
    "const",
    "let",
    "var",
    "async",
    "function",
    "class",
    "from",
    "extends",
} - {"return"}
_CONTINUING = {"else", "catch", "finally", "instanceof", "in", "of", "from", "extends", "with"}
_HEADS = (["if", "("], ["for", "("], ["while", "("])


@dataclass(eq=False)
class Token:
    """A word, a string or a sign, or a pair of brackets with all that is between them."""

    gap: str
    """The space and the comments before it."""
    text: str
    inner: list["Token"] = field(default_factory=list)
    closing: str = ""

    def __str__(self) -> str:
        return f"{self.gap}{self.text}{text_of(self.inner)}{self.closing}"

    @property
    def is_word(self) -> bool:
        return bool(re.fullmatch(r"[\w$#]+", self.text))

    @property
    def string(self) -> str | None:
        """The value of a string that has no escapes."""
        return self.text[1:-1] if re.fullmatch(r"""(["'])[^\\]*\1""", self.text) else None

    @property
    def ends_a_value(self) -> bool:
        if self.is_word:
            return self.text not in _BEFORE_A_VALUE
        return (
            bool(self.closing)
            or self.text in ("++", "--")
            or (len(self.text) > 1 and self.text[0] in "\"'/" and self.text != "/=")
        )


def text_of(tokens: list[Token]) -> str:
    return "".join(map(str, tokens))


def words_of(tokens: list[Token]) -> list[str]:
    return [token.text for token in tokens]


def tokens_of(source: str, name: str) -> list[Token]:
    """Comments that only hold types are left out. `name` is the file's, for an error."""
    try:
        return _read_until(source, 0, "")[0].inner
    except (ValueError, RecursionError):
        raise NoScript(f"the source of {name} cannot be read as JavaScript") from None


def _read_until(source: str, position: int, opening: str) -> tuple[Token, int]:
    group = Token("", opening)
    while True:
        gap = _matched(_GAP, source, position)
        position += len(gap)
        gap = _TYPE_COMMENT.sub("", gap) or " " * bool(gap and group.inner)
        text = _matched(_TOKEN, source, position)
        if text in (")", "]", "}", ""):
            if text != _CLOSING[opening]:
                raise ValueError(text)
            group.closing = gap + text
            return group, position + len(text)
        if text[0] == "/" and not (group.inner and group.inner[-1].ends_a_value):
            text = _matched(_REGULAR_EXPRESSION, source, position) or text
        token, position = Token("", text), position + len(text)
        if text in _CLOSING:
            token, position = _read_until(source, position, text)
        elif text == "`":
            token, position = _read_template(source, position)
        token.gap = gap
        group.inner.append(token)


def _read_template(source: str, position: int) -> tuple[Token, int]:
    """Its text is kept in the gaps, so that nothing takes it for code."""
    template = Token("", "`")
    while True:
        text = _matched(_TEMPLATE_TEXT, source, position)
        position += len(text)
        if source.startswith("`", position):
            template.closing = f"{text}`"
            return template, position + 1
        if not source.startswith("${", position):
            raise ValueError(text)
        expression, position = _read_until(source, position + 2, "${")
        expression.gap = text
        template.inner.append(expression)


def _matched(pattern: re.Pattern[str], source: str, position: int) -> str:
    match = pattern.match(source, position)
    return match[0] if match else ""


def statements_of(tokens: list[Token]) -> list[list[Token]]:
    """Those of a module or a block. One ends at a semicolon, or where a line's first word cannot go on with it."""
    statements: list[list[Token]] = []
    for index, token in enumerate(tokens):
        last, before = tokens[index - 1], words_of(tokens[max(index - 3, 0) : index])
        is_in_head = before[-2:] in _HEADS or before == ["for", "await", "("]
        is_after_do = token.text == "while" and bool(statements) and words_of(statements[-1]) == ["do", "{"]
        may_end = last.ends_a_value and last.text not in _UNFINISHED and not (is_in_head or is_after_do)
        starts_anew = token.is_word and may_end and ("\n" in token.gap or last.text == "{")
        if not index or ((last.text == ";" or starts_anew) and token.text not in _CONTINUING):
            statements.append([])
        statements[-1].append(token)
    return statements


def split_at(tokens: list[Token], sign: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == sign:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def all_runs(tokens: list[Token]) -> Iterator[list[Token]]:
    """These tokens, and those between each pair of brackets below them."""
    yield tokens
    for token in tokens:
        if token.inner:
            yield from all_runs(token.inner)


def names_used(tokens: list[Token]) -> set[str]:
    """The words that may be variables: all but properties and the keys of objects."""
    names = set()
    for run in all_runs(tokens):
        words = ["{", *words_of(run), ""]
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if before not in (".", "?.") and not (after == ":" and before in ("{", ",")):
                names.add(word)
    return names
