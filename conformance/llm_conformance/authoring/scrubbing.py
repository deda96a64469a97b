"""A stream without what is private in it, and the check that it still means what it did."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from llm_conformance.authoring import secrets
from llm_conformance.authoring.masking import Mask
from llm_conformance.authoring.redaction import redactions
from llm_conformance.captures.streams import CapturedStream
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import FinishedCall, UnfinishedCall
from llm_conformance.protocols.base import Reading
from llm_conformance.protocols.reading import read

# The headers that a client acts on, each with the part of its value that cannot be private.
_KEPT_HEADERS = {
    "content-type": (
        r"(text|application)/([a-z+-]{1,30}|vnd\.amazon\.eventstream)(?![^;\s])(; ?charset=[\w-]{1,12}(?![^;\s]))?"
    ),
    "retry-after": r"[0-9.]{1,9}$|\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT$",
    "retry-after-ms": r"[0-9.]{1,12}$",
    "x-amzn-errortype": r"[A-Za-z]{1,40}Exception(?=:|$)",
    "x-should-retry": r"(true|false)$",
}


class MeaningChanged(UserError):
    """Scrubbed, the stream would have other calls or another ending."""


@dataclass(frozen=True)
class Scrubbed:
    body: bytes
    reading: Reading
    redacted: bool


class Scrubber:
    """Redacts or masks one stream. `known` are secrets that were found elsewhere."""

    def __init__(self, stream: CapturedStream, known: secrets.Secrets, *, keep_words: bool) -> None:
        self._protocol, self._response = stream.protocol, stream.response
        self._keep_words = keep_words
        self._original = self._read(self._response.body)
        known = secrets.in_stream(self._protocol, self._response.body, self._original.expect) | known
        known |= secrets.credentials_sent(self._response)
        known = {secret: kind for secret, kind in known.items() if not self._protocol.vocabulary.knows(secret)}
        self.story_mask = Mask(known)
        """For the contributor's own words, in which a host's name, say, is no secret."""
        # Redaction leaves no long value. Credentials are masked before it, so that not even their punctuation shows.
        self.mask = self.story_mask
        if keep_words:
            self.mask = Mask(secrets.long_values(self._protocol, self._response) | known)

    def headers(self) -> dict[str, str | int]:
        kept: dict[str, str | int] = {}
        for name, pattern in _KEPT_HEADERS.items():
            if safe := re.match(pattern, self._response.headers.get(name, ""), re.ASCII | re.IGNORECASE):
                kept[name] = safe[0]
        return kept

    def masked(self) -> Scrubbed:
        """With its words, and with no check of its meaning."""
        body = self.mask.body(self._protocol, self._response.body)
        return Scrubbed(body, self._original if body == self._response.body else self._read(body), redacted=False)

    def scrubbed(self) -> Scrubbed:
        """The stream as it was asked for, or `MeaningChanged`."""
        masked = self.masked()
        # A secret can be spelled so that only the reader sees it. Then all the words go.
        if self._keep_words and all(self.mask.text(text) == text for text in secrets.texts_of(masked.reading.expect)):
            if self.keeps_meaning(masked):
                return masked
            raise MeaningChanged(
                "masking its secrets would change the stream's calls or its ending",
                "Replace the secrets in the capture first.",
            )
        for body in redactions(self._protocol, masked.body):
            redacted = Scrubbed(body, self._read(body), redacted=True)
            if self.keeps_meaning(redacted) and _lengths(redacted.reading) == _lengths(masked.reading):
                return redacted
        raise MeaningChanged(
            "redacting the stream would change its calls or its ending",
            "Replace the private words in the capture, and import it with --keep-words.",
        )

    def keeps_meaning(self, scrubbed: Scrubbed) -> bool:
        return _meaning(scrubbed.reading) == _meaning(self._original)

    def _read(self, body: bytes) -> Reading:
        return read(self._protocol, Delivery(frames=[body], status=self._response.status, abort=self._response.abort))


def _meaning(reading: Reading) -> list[object]:
    """All that a reading says, but for its words."""
    expect = reading.expect
    meaning: list[object] = [expect.ending, expect.usage, bool(expect.text), bool(expect.reasoning), bool(expect.error)]
    meaning += [len(expect.tool_calls), len(reading.oddities), [other.name for other in reading.tolerate]]
    numbers: dict[str | None, int] = {None: 0}  # calls that share an id must still do so, and no others
    calls: list[FinishedCall | UnfinishedCall] = [*expect.tool_calls, *expect.unfinished_calls]
    for call in calls:
        meaning.append((call.kind, len(call.name or ""), numbers.setdefault(call.id, len(numbers))))
    return [*meaning, *_shape([call.input for call in expect.tool_calls])]


def _lengths(reading: Reading) -> list[int]:
    """Of its texts. Bytes that are no UTF-8 do not count, since their number in a reading hangs on their values."""
    return [len(text) - text.count("\ufffd") for text in (reading.expect.text, reading.expect.reasoning)]


def _shape(document: Any) -> Iterator[object]:
    """The type of each value in it, and the size of each object and list."""
    pending = [document]
    while pending:
        value = pending.pop()
        yield type(value)
        if isinstance(value, dict | list):
            yield len(value)
            pending += value.values() if isinstance(value, dict) else value
