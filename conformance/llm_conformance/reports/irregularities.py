"""What a strict grammar finds, in words."""

from typing import Any

from llm_conformance.credentials import mask_credentials
from llm_conformance.model import json_values
from llm_conformance.model.display import first_difference, printable, quoted, shortened
from llm_conformance.protocols.grammar import Code, Irregularity

_WIDTH = 60
_DEEPEST_SHOWN = 100

# `{got}` and `{wanted}` are shown as JSON. `{this}` and `{due}` are the same values, where they are words already.
SENTENCES: dict[Code, str] = {
    "wrong-content-type": "the content type is {got}, not {wanted}",
    "not-utf-8": "byte {got} of the body is not UTF-8",
    "stray-text": "the body has text outside its frames: {got}",
    "damaged-frame": "the body has {this}",
    "unterminated-frame": "the last frame is never ended, so a client may discard it",
    "not-an-object": "the data is no JSON object: {got}",
    "wrong-event-name": "the event is named {got}, but its type is {wanted}",
    "missing-field": "{subject} is missing or empty",
    "wrong-type": "{subject} is {got}, which is not {due}",
    "unknown-word": "{subject} is {got}, where the protocol has words such as {wanted}",
    "unmergeable-field": "{subject} comes again with entries that have no index, which the SDK cannot merge",
    "sent-again": "{subject} comes a second time",
    "value-changed": "{subject} changes from {wanted} to {got}",
    "duplicate-id": "{subject} is {got}, which is taken",
    "wrong-index": "{subject} is {got}, but the next free one is {wanted}",
    "out-of-sequence": "{subject} is {got}, after {wanted}",
    "before-start": "{this} comes with no {subject} before it",
    "never-opened": "{subject} is for {this}, which never began",
    "already-closed": "{subject} is for {this}, which has ended",
    "wrong-kind": "{subject} is for something of the type {got}",
    "overlap": "{subject} is for {this}, though a later one has begun",
    "left-open": "the turn ends normally, but {this} has had no {subject}",
    "copies-differ": "{subject} has {got}, but the earlier events have {wanted}",
    "after-ending": "{subject} comes after the {due}",
    "usage-not-last": "a chunk with no usage follows the one that has it, so the SDK loses the counts",
    "no-ending": "{subject} comes with no {due} before it",
    "no-last-event": "the turn has its ending, but the body ends without {subject}",
    "after-last-event": "the stream goes on after {subject}",
}


def sentence_for(irregularity: Irregularity) -> str:
    """It does not name the frame. Credentials are masked."""
    got, wanted = _masked(irregularity.got), _masked(irregularity.wanted)
    if isinstance(got, str) and isinstance(wanted, str) and max(len(got), len(wanted)) > _WIDTH:
        start = max(0, first_difference(got, wanted) - _WIDTH // 3)
        got, wanted = (f"...{text[start:]}" if start else text for text in (got, wanted))
    return SENTENCES[irregularity.code].format(
        subject=_words(mask_credentials(irregularity.subject)),
        got=quoted(got, _WIDTH),
        wanted=quoted(wanted, 2 * _WIDTH if isinstance(wanted, list) else _WIDTH),
        this=_words(got),
        due=_words(wanted),
    )


def _masked(value: Any) -> Any:
    if isinstance(value, str):
        return mask_credentials(value)
    if json_values.depth(value) > _DEEPEST_SHOWN:
        return "..."
    text = json_values.compact(value)
    masked = mask_credentials(text)
    return value if masked == text else masked


def _words(value: Any) -> str:
    return printable(shortened(str(value), 2 * _WIDTH))
