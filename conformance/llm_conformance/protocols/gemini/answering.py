"""What Gemini would send to a request: the framing that its address asks for, and nothing that it did not opt in to."""

from typing import Any
from urllib.parse import parse_qsl

import msgspec

from llm_conformance.framing.json_array import is_array
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols import fields
from llm_conformance.protocols.gemini.chunk import parse
from llm_conformance.protocols.gemini.converting import as_array, as_events
from llm_conformance.protocols.gemini.framing import split

OPTING_IN = json_values.compact(
    {
        "generationConfig": {"candidateCount": 2},
        "toolConfig": {"functionCallingConfig": {"streamFunctionCallArguments": True}},
    }
).encode()


def answer(delivery: Delivery, target: str, body: bytes) -> Delivery | None:
    """None if the stream needs an option that the request lacks, or has no counterpart in the framing asked for."""
    wants_array = _wants_array(target)
    if delivery.refused:
        return _refusal_in_array(delivery) if wants_array else delivery
    if not _opted_in(delivery, json_values.parse(body.decode(errors="replace"))):
        return None
    if not wants_array:
        return as_events(delivery) if is_array(delivery.body) else delivery
    array = delivery if is_array(delivery.body) else as_array(delivery)
    return array and msgspec.structs.replace(
        array, headers={"content-type": "application/json; charset=UTF-8", **array.headers}
    )


def _wants_array(target: str) -> bool:
    path, _, query = target.partition("?")
    wants_events = any(name in ("alt", "$alt") and value == "sse" for name, value in parse_qsl(query))
    return path.endswith("streamGenerateContent") and not wants_events


def _refusal_in_array(delivery: Delivery) -> Delivery:
    """Gemini's own errors are the array's one element. A proxy's page stays as it is."""
    error = fields.mapping(json_values.parse(delivery.body.decode(errors="replace"))).get("error")
    return (as_array(delivery) if error else None) or delivery


def _opted_in(delivery: Delivery, request: Any) -> bool:
    chunks = [parse(message) for message in split(delivery.body).messages]
    streams_arguments = _option(request, "toolConfig", "functionCallingConfig", "streamFunctionCallArguments")
    if any(call.continues or call.pieces for chunk in chunks for call in chunk.calls) and not streams_arguments:
        return False
    candidates = fields.integer(_option(request, "generationConfig", "candidateCount")) or 1
    return candidates > 1 or not any(chunk.other_candidates for chunk in chunks)


def _option(value: Any, *names: str) -> Any:
    """Google's APIs take a name in camel case or in snake case."""
    for name in names:
        spellings = {key.replace("_", "").lower(): inner for key, inner in fields.mapping(value).items()}
        value = spellings.get(name.lower())
    return value
