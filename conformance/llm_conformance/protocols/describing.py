"""A delivery for people: each frame in a few words, and as it was sent where it differs from a plain stream's.

    2  text "I cannot "  [has refusal]
       | {...,"choices":[{"index":0,"delta":{"refusal":"I cannot "},"finish_reason":null}]}

The brackets say what differs. A frame that differs only as an earlier one did has them, and is not shown again.
"""

import re
from collections.abc import Callable
from typing import Any

from llm_conformance.framing import Framing, Message, SplitBody, json_body, ndjson
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import first_difference, fragment, printable, shortened
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.differences import Difference, JsonPath, PlainStreams

_CUT_CONTEXT = 12
_MOST_CUTS = 8
_MOST_NOTES = 3
_MOST_PATHS = 12
_LEVELS_INSIDE_A_DIFFERENCE = 5
_WIDTH = 130
_WIDEST = 400
_WIDTH_OF_ORDINARY_JSON = 48
_TRANSPORT: dict[str | None, str] = {
    "whole": "(gzip in one piece, if the request accepts it)",
    "flushed": "(gzip, flushed after each piece, if the request accepts it)",
    "length": "(with a Content-Length, and no chunks)",
    "close": "(with no length and no chunks: the body ends with the socket)",
}


def wire_lines(
    protocol: Protocol, delivery: Delivery, plain: PlainStreams | None = None, mask: Callable[[str], str] = str
) -> list[str]:
    """Numbered frames, each followed by the cuts that fall in it, between the status and the abort.

    Without `plain`, which must be for the same kind of body, the frames are only summed up. `mask` takes the
    credentials out of a text.
    """
    protocol = protocol.for_body(delivery)
    lines = [] if delivery.status == 200 else [f"HTTP {delivery.status}"]
    if plain:
        lines += [shortened(mask(header), _WIDTH) for header in _own_headers(protocol, delivery)]
    if not delivery.streamed:
        lines.append("(one JSON reply)")
    lines += [_TRANSPORT[key] for key in (delivery.gzip, delivery.delimited_by) if key in _TRANSPORT]
    body, cuts = delivery.body, sorted(delivery.cuts or [], reverse=True)
    if len(cuts) > _MOST_CUTS:
        lines.append(f"(cut at {len(cuts)} places)")
        cuts = []
    elif delivery.cuts == [] and len(delivery.frames) > 1:
        lines.append("(all in one piece)")

    describer = _FrameDescriber(protocol, plain)
    # A server may refuse with an event, but never with a binary frame or a line that needs its newline.
    is_plain_text = delivery.refused and (protocol.framing.binary or protocol.framing is ndjson.FRAMING)
    framing = json_body.FRAMING if is_plain_text else protocol.framing
    has_credentials = _masked(framing, body, mask) != body
    width, end = len(str(len(delivery.frames))) + 2, 0
    for number, frame in enumerate(delivery.frames, 1):
        # Before anything is shortened, since a part of a credential no longer looks like one.
        masked = _masked(framing, frame, mask) if has_credentials else frame
        summary, *as_sent = describer.lines(masked) if framing is protocol.framing else [_as_text(masked, _WIDEST)]
        lines += [f"{number:<{width}}{summary}", *(f"{'':<{width}}| {line}" for line in as_sent)]
        end += len(frame)
        while cuts and cuts[-1] <= end:
            offset = cuts.pop()
            if framing.binary:
                context = f", after {len(frame) - (end - offset)} of this frame's {len(frame)}"
            else:
                context = f": {_around(body, offset)}" if not has_credentials else ""
            lines.append(f"{'':<{width}}cut at byte {offset}{context}")
    return [*lines, "(the socket is cut)"] if delivery.abort else lines


def _own_headers(protocol: Protocol, delivery: Delivery) -> list[str]:
    """The headers that the replay would not send by itself."""
    usual = ("content-type", protocol.framing.content_type)
    return [f"{name}: {value}" for name, value in delivery.headers.items() if (name, value) != usual]


def _masked(framing: Framing, frame: bytes, mask: Callable[[str], str]) -> bytes:
    def masked(text: bytes) -> bytes:
        return mask(text.decode(errors="surrogateescape")).encode(errors="surrogateescape")

    return framing.edited(frame, masked)


def _as_text(text: bytes, width: int) -> str:
    return fragment(text.decode(errors="backslashreplace"), width)


def _broken_binary_frame(stream: SplitBody, frame: bytes, text: bytes) -> str:
    """What is wrong with it, and as much of its event as can be read."""
    flaw = stream.damage or f"the first {len(frame)} bytes of a frame"
    readable = re.search(rb"\{[^\x00-\x1f]*\}" if stream.damage else rb"\{[^\x00-\x1f]*", text)
    return f"({flaw}) {_as_text(readable[0], _WIDTH)}" if readable else f"({flaw})"


def _around(body: bytes, offset: int) -> str:
    before, after = body[max(0, offset - _CUT_CONTEXT) : offset], body[offset : offset + _CUT_CONTEXT]
    return f"{repr(before)[1:]} | {repr(after)[1:]}"


class _FrameDescriber:
    """Takes the frames of one stream, in order."""

    def __init__(self, protocol: Protocol, plain: PlainStreams | None) -> None:
        self._protocol = protocol
        self._compare = plain.comparer() if plain else None
        self._seen: set[object] = set()

    def lines(self, frame: bytes) -> list[str]:
        """The frame in a few words, and then as it was sent if it differs in a way that no earlier one did."""
        framing = self._protocol.framing
        stream, text = framing.split(frame), framing.text(frame).decode(errors="backslashreplace")
        if framing.binary and (stream.damage or stream.unterminated):
            return [_broken_binary_frame(stream, frame, framing.text(frame))]
        words = [self._protocol.describe(message) or shortened(message.data, _WIDTH) for message in stream.messages]
        if stream.unterminated and (last := self._protocol.describe(stream.unterminated)):
            words.append(f"{last} (no {self._protocol.framing.terminator})")
        elif stream.unterminated or stream.stray or not words:
            return [fragment(text, _WIDEST if self._compare else _WIDTH)]
        summary = printable(shortened("; ".join(words), 300))
        is_garbled_binary = framing.binary and stream.messages[0].event is not None  # which the summary has whole
        if self._compare is None or is_garbled_binary:
            return [summary]

        messages = stream.all_messages
        differences: dict[Message, list[Difference]] = {message: [] for message in messages}
        lacking = []
        for message in messages:
            for found in self._compare(message):
                if isinstance(found, Difference):
                    differences[message].append(found)
                elif self._is_new(found):
                    lacking.append(found.key)

        in_json = [difference for found in differences.values() for difference in found]
        notes = [difference.note for difference in in_json]
        shows_frame = any(difference.path is None and self._is_new(difference.note) for difference in in_json)
        shows_json = self._is_new(*(difference.kind or difference.note for difference in in_json))
        as_sent = []
        spelled_at = _odd_spelling(text, messages)
        if spelled_at is not None:
            notes.insert(0, "JSON spelling")
            if self._is_new(("spelling", text[spelled_at - 1 : spelled_at + 1])):
                as_sent.append(_excerpt(text, spelled_at))
                if as_sent == [text]:  # which leaves nothing more to show
                    shows_frame = shows_json = False
        elif messages[0].headers is not None:
            notes.insert(0, "headers")
            if self._is_new(tuple(messages[0].headers)):
                as_sent.append(shortened(_compact(messages[0].headers), _WIDEST))
        elif frame != framing.encode(messages[0]):
            notes.insert(0, "framing")
            shows_frame |= self._is_new(_framing_of(text, messages))

        if shows_frame:
            as_sent.append(_abridged_frame(text, differences))
        elif shows_json and summary != messages[0].data:
            as_sent += [_abridged_data(message, found) for message, found in differences.items() if found]
        if lacking:
            notes.append(f"lacks {', '.join(lacking)}")
        return [summary + _bracketed(notes), *map(printable, as_sent[:_MOST_NOTES])]

    def _is_new(self, *kinds: object) -> bool:
        """Whether any of these kinds of difference is seen for the first time."""
        is_new = not self._seen.issuperset(kinds)
        self._seen.update(kinds)
        return is_new


def _odd_spelling(text: str, messages: list[Message]) -> int | None:
    """Where in a frame its JSON first departs from the compact form, as by a space, an escape or a bad byte."""
    position = 0
    for message in messages:
        if not isinstance(message.value, dict):
            continue
        start, usual = text.find("{", position), _compact(message.value)
        if not text.startswith(usual, start):
            return start + first_difference(text[start:], usual)
        position = start + len(usual)
    return None


def _bracketed(notes: list[str]) -> str:
    notes = list(dict.fromkeys(notes))
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"{len(notes) - _MOST_NOTES} more"]
    return printable(f"  [{'; '.join(notes)}]") if notes else ""


def _framing_of(text: str, messages: list[Message]) -> str:
    """What is left of a frame without its data, its event's name and any numbers."""
    for message in messages[:_MOST_NOTES]:
        text = text.replace(message.data, "", 1).replace(message.event or "", "", 1)
    return re.sub("[0-9]+", "", text)


def _excerpt(text: str, offset: int) -> str:
    """The frame's beginning, its text around an offset, and its end."""
    head, context = _WIDTH // 6, _WIDTH // 4
    if offset <= head + context or len(text) <= _WIDTH:
        return shortened(text, _WIDTH)
    return f"{text[:head]}...{shortened(text[offset - context :], _WIDTH - head)}"


def _abridged_frame(text: str, differences: dict[Message, list[Difference]]) -> str:
    for message, found in list(differences.items())[:_MOST_NOTES]:
        text = text.replace(message.data, _abridged_data(message, found), 1)
    return shortened(text, _WIDEST)


def _abridged_data(message: Message, differences: list[Difference]) -> str:
    """Ordinary members go first at the top, which is where a provider repeats itself, and then ever deeper."""
    paths = [difference.path for difference in differences if difference.path is not None][:_MOST_PATHS]
    if not paths:
        return shortened(message.data, _WIDTH_OF_ORDINARY_JSON)
    for levels in range(max(map(len, paths)) + _LEVELS_INSIDE_A_DIFFERENCE):
        text = _pruned(message.value, paths, levels)
        if len(text) <= _WIDTH:
            break
    return shortened(text, _WIDEST)


def _pruned(value: Any, paths: list[JsonPath], levels: int) -> str:
    """JSON in which, down to so many levels, `...` stands for the members that are on none of these paths.

    Long strings are shortened as far down.
    """
    if levels == 0:
        return _compact(value)
    if not isinstance(value, dict | list):
        return shortened(_compact(value), _WIDTH // 2)
    members: list[str] = []
    for step, member in value.items() if isinstance(value, dict) else enumerate(value):
        onward = [path[1:] for path in paths if path[:1] in ((), (step,))]
        if onward:
            label = f"{_compact(step)}:" if isinstance(value, dict) else ""
            members.append(label + _pruned(member, onward, levels - 1))
        elif members[-1:] != ["..."]:
            members.append("...")
    return f"{{{','.join(members)}}}" if isinstance(value, dict) else f"[{','.join(members)}]"


def _compact(value: Any) -> str:
    try:
        return json_values.compact(value)
    except RecursionError:  # what was read on one stack may be too deep to write on another
        return "..."
