"""Stars over known secrets, one for each character, so that lengths and the edges of deltas stay."""

import json
import re
from collections import Counter

from llm_conformance.authoring import filler, tokens
from llm_conformance.authoring.secrets import Secrets
from llm_conformance.authoring.tokens import Token
from llm_conformance.credentials import SecretSearch
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.vocabulary import Role

# A secret may lie in JSON text, whose quotes and escapes must stay whole.
_ESCAPE_OR_CHARACTER = re.compile(r'(?P<escape>\\u[0-9a-fA-F]{4})|(?P<kept>\\["\\/bfnrt]?|[\s"])|.', re.DOTALL)
_NUMBER = re.compile(r"[-0-9.]+")


class Mask:
    def __init__(self, secrets: Secrets) -> None:
        self._kinds: Secrets = {}
        for secret, kind in secrets.items():
            for spelling in (secret, tokens.unescaped(secret), json.dumps(secret)[1:-1]):
                self._kinds.setdefault(spelling, kind)
        self._search = SecretSearch(self._kinds)

    def counts(self) -> Counter[str]:
        """How many secrets of each kind it has masked."""
        return Counter(self._kinds[secret] for secret in sorted(self._search.seen))

    def text(self, text: str) -> str:
        pieces, position = [], 0
        for start, end in self._search.spans(text):
            pieces += [text[position:start], _stars(text[start:end])]
            position = end
        return "".join([*pieces, text[position:]])

    def body(self, protocol: Protocol, body: bytes) -> bytes:
        """Masks a secret also where it is in pieces across deltas."""
        if not self._kinds:
            return body
        found = [token for token in tokens.scan(protocol, body) if token.kind == "string" or token.role is Role.TOKENS]
        values: dict[Token, str] = {}
        for grouping in tokens.GROUPINGS:
            for channel in tokens.channels(found, grouping):
                whole = tokens.joined(channel)
                masked = self.text(whole)
                if masked != whole:
                    for token, value in tokens.shared_out(channel, masked).items():
                        values[token] = _combined(token.value, values.get(token, token.value), value)
        if values:
            # Log probabilities spell the text again, in other pieces and in numbers.
            for token in found:
                if token.role is Role.TOKENS and (token.kind == "string" or _NUMBER.fullmatch(token.value)):
                    values[token] = filler.prose(token.value)
        rewritten = tokens.rewritten(protocol, body, values)
        return protocol.framing.edited(rewritten, lambda text: tokens.encoded(self.text(tokens.decoded(text))))


def _stars(secret: str) -> str:
    if _NUMBER.fullmatch(secret):  # it may be a number in JSON, where a star would break the text
        return filler.plain(secret)
    return _ESCAPE_OR_CHARACTER.sub(lambda part: r"\u002a" if part["escape"] else part["kept"] or "*", secret)


def _combined(original: str, one: str, other: str) -> str:
    """The text with what either of two copies has masked."""
    if one in (original, other):
        return other
    return "".join(second if first == was else first for was, first, second in zip(original, one, other, strict=True))
