"""Secrets in a body: finding them, also in pieces across deltas, and writing stars over them."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from llm_conformance.authoring import json_strings, secrets
from llm_conformance.authoring.json_strings import JsonString
from llm_conformance.model.transcript import Expect

_MASKABLE = re.compile(r'(\\u[0-9a-fA-F]{4}|\\.|[\s"])|.', re.DOTALL)
_TOKEN_BYTES = re.compile(r'("bytes":\s*+\[)([0-9,\s]++)')


def secrets_in(body: bytes, expect: Expect) -> dict[str, str]:
    """`expect` is the body's reading: it has the pieces joined and decoded as the protocol says."""
    text = json_strings.decoded(body)
    found = secrets.find(text)
    for channel in json_strings.grouped(json_strings.find(text), JsonString.channel):
        if len({string.value for string in channel}) == 1:
            channel = channel[:1]  # an id or a name that every message repeats
        edges = set(itertools.accumulate(len(string.value) for string in channel))
        found |= secrets.find(json_strings.joined(channel), edges)
    for said in strings_of(expect):
        found |= secrets.find(said)
    return found


def strings_of(expect: Expect) -> Iterator[str]:
    yield from (expect.text, expect.reasoning, expect.error or "")
    yield from strings_in([call.input for call in expect.tool_calls])


def strings_in(value: Any) -> Iterator[str]:
    pending = [value]
    while pending:
        if isinstance(item := pending.pop(), str):
            yield item
        elif isinstance(item, dict | list):
            pending += item.values() if isinstance(item, dict) else item


class Mask:
    """Stars over the given secrets, one for each character, so that lengths and the edges of deltas stay."""

    def __init__(self, known: Mapping[str, str]) -> None:
        self.met: dict[str, str] = {}
        """The secrets that were masked, with their kinds."""
        self._known = known
        self._lengths: dict[str, set[int]] = {}
        for secret in known:
            self._lengths.setdefault(secret[: secrets.SHORTEST], set()).add(len(secret))
        # One alternative for each secret would make the time grow with their number times the text's length.
        letters = (re.escape("".join(set(column))) for column in zip(*self._lengths, strict=False))
        self._openings = re.compile(f"(?={''.join(f'[{column}]' for column in letters)})")

    def text(self, text: str) -> str:
        pieces, done = [], 0
        for match in self._openings.finditer(text) if self._known else ():
            start = match.start()
            ends = [start + length for length in self._lengths.get(text[start : start + secrets.SHORTEST], ())]
            if end := max(
                (end for end in ends if done < end <= len(text) and text[start:end] in self._known), default=0
            ):
                if start >= done:
                    self.met[text[start:end]] = self._known[text[start:end]]
                pieces += [text[done:start], _MASKABLE.sub(lambda kept: kept[1] or "*", text[max(start, done) : end])]
                done = end
        return "".join([*pieces, text[done:]])

    def body(self, body: bytes) -> bytes:
        if not self._known:
            return body
        text = json_strings.decoded(body)
        strings = json_strings.find(text)
        values: dict[JsonString, str] = {}
        for group in (group for by in json_strings.GROUPINGS for group in json_strings.grouped(strings, by)):
            whole = json_strings.joined(group)
            if (masked := self.text(whole)) != whole:
                for string, value in json_strings.shared_out(group, masked).items():
                    values[string] = _union(values.get(string, value), value)
        if values:
            values |= {string: "*" * len(string.value) for string in strings if _is_token(string.path)}
            text = without_token_bytes(json_strings.rewritten(text, values))
        return json_strings.encoded(self.text(text))


def without_token_bytes(text: str) -> str:
    """Log probabilities spell each token a second time, in numbers."""
    return _TOKEN_BYTES.sub(lambda match: match[1] + re.sub("[0-9]+", "42", match[2]), text)


def _is_token(path: Iterable[str]) -> bool:
    return any("logprobs" in key for key in path)


def _union(one: str, other: str) -> str:
    return one if one == other else "".join("*" if "*" in pair else pair[0] for pair in zip(one, other, strict=True))
