"""Takes out of a Node adapter the branches that one request can never reach, as `python_pruning` does for Python.

With no types to go by, `protocol` or `request.protocol` counts as the request's only where it is compared with the name
of a protocol, and likewise a mode and a tool's kind.
"""

from collections import Counter
from typing import Any, get_args

from llm_conformance import protocols
from llm_conformance.model.adapter import MODES, ToolKind
from llm_conformance.model.script import Script
from llm_conformance.repro.node_syntax import Token, all_runs, names_used, split_at, statements_of, words_of

_KNOWN_WORDS: dict[str, tuple[str, ...]] = {
    "protocol": tuple(protocols.NAMES),
    "mode": MODES,
    "kind": get_args(ToolKind),
}
_EXITS = ("return", "throw", "break", "continue")
_BEFORE_A_CONDITION = {",", ";", "=", "=>", ":", "?", "...", "return", "yield", "throw", "else", "+=", "??=", "||="}
_DECLARING = {"const", "let", "var", "function", "class"}


class NodePruner:
    """For one module."""

    def __init__(self, script: Script, tokens: list[Token]) -> None:
        self._fixed: dict[str, Any] = {"protocol": script.protocol, "mode": script.mode, "provider": script.provider}
        kinds = {tool.kind for tool in script.tools}
        if len(kinds) <= 1:  # with no tool, whatever asks for a tool's kind never runs
            self._fixed["kind"] = kinds.pop() if kinds else "function"
        self._constants: dict[str, list[Token]] = {}
        assigned: Counter[str] = Counter()
        for run in all_runs(tokens):
            assigned.update(run[index].text for index in range(len(run) - 1) if run[index + 1].text == "=")
            for statement in statements_of(run):
                if words_of(statement[:3:2]) == ["const", "="]:
                    self._constants[statement[1].text] = split_at(statement[3:], ";")[0]
        unique = {name for name in self._constants if assigned[name] == 1} - _parameters_in(tokens)
        self._constants = {name: value for name, value in self._constants.items() if name in unique}
        self._fixed = {name: value for name, value in self._fixed.items() if not assigned[name]}

    def pruned(self, tokens: list[Token]) -> list[Token]:
        kept: list[list[Token]] = []
        for statement in statements_of(tokens):
            folded = self._folded(statement)
            if folded is statement:
                kept.append(statement)
            elif folded:
                folded[0].gap = statement[0].gap
                kept += statements_of(self.pruned(folded))
        end = next((index for index, statement in enumerate(kept) if statement[0].text in _EXITS), len(kept))
        # A function is hoisted, and a `case` can be jumped to.
        if not {"function", "case", "default"} & {token.text for statement in kept[end + 1 :] for token in statement}:
            del kept[end + 1 :]
        tokens = [token for statement in kept for token in self._without_dead_choices(statement)]
        for token in tokens:
            token.inner = self.pruned(token.inner) if token.text != "`" else token.inner
        return tokens

    def _folded(self, statement: list[Token]) -> list[Token]:
        """The statement itself, if the request does not decide it."""
        words = words_of(statement)
        if words[:2] == ["if", "("] and (truth := self._truth(statement[1].inner)) is not None:
            end = words.index("else") if "else" in words else len(words)
            if "if" in words[2:end]:  # whose `else` it is takes a parser to tell
                return statement
            return _unwrapped(statement[2:end] if truth else statement[end + 1 :])
        if words == ["switch", "(", "{"]:
            return self._taken_case(statement)
        return statement

    def _taken_case(self, statement: list[Token]) -> list[Token]:
        body = statement[2].inner
        starts = [index for index, token in enumerate(body) if _is_label(body, index)]
        labels = [body[start + 1].string if body[start].text == "case" else "default" for start in starts]
        named = [label for label in labels if label != "default"]
        if None in named or not (name := self._fixed_name(statement[1].inner, named)):
            return statement
        taken = self._fixed[name] if self._fixed[name] in labels else "default"
        kept: list[Token] = []
        for start, end in list(zip(starts, [*starts[1:], len(body)], strict=True))[[*labels, taken].index(taken) :]:
            kept += body[start + words_of(body[start:]).index(":") + 1 : end]
            last = statements_of(_unwrapped(kept, keeps_scope=False))[-1:]
            if last and last[0][0].text in _EXITS:
                break
        if any(token.text == "break" for run in all_runs(kept) for token in run):
            statement[2].inner = [Token(body[0].gap, "default"), Token("", ":"), *kept]
            return statement
        if _DECLARING & set(words_of(kept)):
            return [Token("", "{", kept, statement[2].closing)]
        return _dedented(kept, statement[0])

    def _without_dead_choices(self, tokens: list[Token]) -> list[Token]:
        """Folds each `condition ? one : other` among these tokens."""
        words = words_of(tokens)
        for mark in (index for index, word in enumerate(words) if word == "?"):
            start = max((index + 1 for index in range(mark) if words[index] in _BEFORE_A_CONDITION), default=0)
            start += words[start - 1 : start + 1] == ["yield", "*"]
            truth = self._truth(tokens[start:mark])
            if truth is not None:
                colon = _end_of_choice(words, mark + 1)
                end = _end_of_choice(words, colon + 1)
                taken = tokens[mark + 1 : colon] if truth else tokens[colon + 1 : end]
                if taken:
                    taken[0].gap = tokens[start].gap
                    return self._without_dead_choices([*tokens[:start], *taken, *tokens[end:]])
        return tokens

    def _truth(self, tokens: list[Token]) -> bool | None:
        """None if only a run can tell, or if a run may do more than tell."""
        words = words_of(tokens)
        if {",", "?", "=", "=>", "??"} & set(words):
            return None
        for sign, deciding in (("||", True), ("&&", False)):
            if sign in words:
                for part in split_at(tokens, sign):
                    truth = self._truth(part)
                    if truth is deciding or (truth is None and "(" in words_of(part)):
                        return truth
                return None if None in map(self._truth, split_at(tokens, sign)) else not deciding
        for sign, is_equality in (("===", True), ("!==", False)):
            if words[-2:-1] == [sign] and (name := self._fixed_name(tokens[:-2], [tokens[-1].string])):
                return bool(self._fixed[name] == tokens[-1].string) is is_equality
        if words[:1] == ["!"] and not {"===", "!==", "==", "!="} & set(words):
            truth = self._truth(tokens[1:])
            return None if truth is None else not truth
        if words == ["("]:
            return self._truth(tokens[0].inner)
        if len(words) == 1 and words[0] in self._constants:
            return self._truth(self._constants[words[0]])
        if words[1:] == [".", "includes", "("]:
            return self._is_listed(self._constants.get(words[0], tokens[:1]), tokens[3].inner)
        return None

    def _is_listed(self, listed: list[Token], value: list[Token]) -> bool | None:
        if words_of(listed) != ["["]:
            return None
        items = [token.string for token in listed[0].inner if token.text != ","]
        if words_of(value[-2:]) == ["??", '""']:
            value = value[:-2]
        name = self._fixed_name(value, items)
        return self._fixed[name] in items if name else None

    def _fixed_name(self, tokens: list[Token], compared_with: list[str | None]) -> str | None:
        """Which of the request's values these tokens stand for, if any."""
        match words_of(tokens):
            case [name] | [_, ".", name] if name in self._fixed and compared_with and None not in compared_with:
                if name == "provider":
                    return name if words_of(tokens[:-2]) in ([], ["request"]) else None
                return name if all(word in _KNOWN_WORDS[name] for word in compared_with) else None
        return None


def _parameters_in(tokens: list[Token]) -> set[str]:
    names: set[str] = set()
    for run in all_runs(tokens):
        for before, token, after in zip([Token("", ""), *run], run, run[1:], strict=False):
            is_before_a_body = (token.text, after.text) == ("(", "{") and before.text not in ("if", "while", "switch")
            if after.text == "=>" or is_before_a_body:
                names |= names_used([token])
    return names


def _is_label(body: list[Token], index: int) -> bool:
    return body[index].text in ("case", "default") and not (index and body[index - 1].text in (".", "?."))


def _end_of_choice(words: list[str], start: int) -> int:
    """Where the branch of a choice that begins here ends."""
    depth = 0
    for index in range(start, len(words)):
        depth += (words[index] == "?") - (words[index] == ":")
        if depth < 0 or words[index] in (",", ";"):
            return index
    return len(words)


def _unwrapped(tokens: list[Token], keeps_scope: bool = True) -> list[Token]:
    """The statements of a block, unless it needs its braces for what it declares."""
    if words_of(tokens) != ["{"] or (keeps_scope and _DECLARING & set(words_of(tokens[0].inner))):
        return tokens
    return _dedented(tokens[0].inner, Token(tokens[0].closing, "")) if keeps_scope else tokens[0].inner


def _dedented(tokens: list[Token], like: Token) -> list[Token]:
    """Moves the lines left, until the first has the indentation of the other token."""
    if not tokens or "\n" not in tokens[0].gap:
        return tokens
    extra = " " * (_indentation(tokens[0].gap) - _indentation(like.gap))
    for token in (token for run in all_runs(tokens) for token in run):
        if token.text != "${":
            token.gap = token.gap.replace(f"\n{extra}", "\n")
        if token.text != "`":
            token.closing = token.closing.replace(f"\n{extra}", "\n")
    return tokens


def _indentation(gap: str) -> int:
    line = gap.rpartition("\n")[2]
    return len(line) - len(line.lstrip())
