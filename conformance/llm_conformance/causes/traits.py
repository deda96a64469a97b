"""What a stream has in it, as a set of traits. A trait that only failing streams have may be what sets a fault off."""

import itertools
from collections.abc import Iterator
from typing import Any

from llm_conformance import protocols
from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Transcript
from llm_conformance.protocols.reading import read
from llm_conformance.protocols.vocabulary import Role, Vocabulary

_DEEPEST = 8
_MOST_MESSAGES = 200


def traits_of(transcript: Transcript) -> frozenset[str]:
    protocol = protocols.get(transcript.protocol).for_body(transcript.wire)
    delivery = protocol.delivery(transcript.wire)
    traits = {*_of_meaning(transcript), *read(protocol, delivery).oddities}
    messages = protocol.framing.split(delivery.body).all_messages
    has_own_headers = any(message.headers is not None for message in messages)
    if has_own_headers or b"".join(map(protocol.framing.encode, messages)) != delivery.body:
        traits.add("unusual framing")
    if not protocol.framing.text(delivery.body).isascii():
        traits.add("not ASCII")
    half = _MOST_MESSAGES // 2
    if len(messages) > _MOST_MESSAGES:  # the middle of a long stream repeats itself
        messages = messages[:half] + messages[-half:]
    kinds = [_kind(message, protocol.vocabulary) for message in messages]
    traits.update(f"{first} then {second}" for first, second in itertools.pairwise(["start", *kinds, "end"]))
    for kind, message in zip(kinds, messages, strict=True):
        traits.update(_of_value(message.value, (kind,), protocol.vocabulary))
    return frozenset(traits)


def _of_meaning(transcript: Transcript) -> Iterator[str]:
    expect, wire = transcript.expect, transcript.wire
    yield from (f"tag {tag}" for tag in transcript.tags)
    yield from (f"next {rule}" for rule in transcript.next)
    yield from (f"tolerates {reading.name}" for reading in transcript.tolerate)
    yield from (f"header {name.lower()}" for name in wire.headers)
    if wire.gzip:
        yield from ("gzip", f"gzip {wire.gzip}")
    if wire.delimited_by != "chunks":
        yield from ("without chunks", f"delimited by {wire.delimited_by}")
    yield f"ends with {expect.ending}"
    facts = {
        "refused": wire.status != 200,
        "cut into pieces": wire.cuts,
        "ends early": expect.ending in ("length", "content_filter", "error", "cut"),
        "text": expect.text,
        "reasoning": expect.reasoning,
        "usage": expect.usage,
        "an error's message": expect.error,
        "a call": expect.tool_calls or expect.unfinished_calls,
        "several calls": len(expect.tool_calls) + len(expect.unfinished_calls) > 1,
        "a whole call": expect.tool_calls,
        "an unfinished call": expect.unfinished_calls,
        "a call without input": any(not call.input for call in expect.tool_calls),
    }
    yield from (name if is_so else f"without {name}" for name, is_so in facts.items())


def _kind(message: Message, vocabulary: Vocabulary) -> str:
    if not isinstance(message.value, dict):
        return "no JSON" if message.value is json_values.BROKEN else "no object"
    return str(message.value.get(vocabulary.type_key or "", ""))


def _of_value(value: Any, path: tuple[str, ...], vocabulary: Vocabulary) -> Iterator[str]:
    """Each place with its type, the keys of each object, and the words from closed lists."""
    place, role = ".".join(path), vocabulary.role_at(path if vocabulary.type_key else path[1:] or ("",))
    if role is Role.DATA or len(path) > _DEEPEST:
        return
    yield f"{place} is {'an empty ' if not value else ''}{type(value).__name__}"
    if isinstance(value, dict):
        yield f"{place} has {' '.join(sorted(value))}"
        for key, item in value.items():
            yield from _of_value(item, (*path, key), vocabulary)
    elif isinstance(value, list):
        if len(value) > 1:
            yield f"{place} has several"
        for item in value[:_MOST_MESSAGES]:
            yield from _of_value(item, path, vocabulary)
    elif role in (Role.WORD, Role.FINISH):
        yield f"{place} = {value}"
