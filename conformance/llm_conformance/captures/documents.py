"""Finding the responses in a JSON or YAML document of any layout: a cassette, HAR, a stub or a structured log.

A mapping that describes an exchange gives its response as it was recorded. Away from one, only events show that
something is a body, so any string or list that holds some is read as text around events. A request is never searched,
since a prompt may quote a stream.
"""

import dataclasses
import re
from collections.abc import Iterator
from typing import Any

from llm_conformance.captures import exchanges, logs, sections
from llm_conformance.captures.exchanges import Record, as_bytes
from llm_conformance.captures.response import CapturedResponse, NotStreamed, decompressed
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition
from llm_conformance.protocols.fields import mappings
from llm_conformance.protocols.reading import read

_JSON_OBJECT = re.compile(rb'\{\s*+"')
_NO_RESPONSE = UserError("the cassette is cut: a request has no response", "Copy the whole file, or record it again.")


def responses(documents: list[Any], *, exact: bool) -> list[CapturedResponse]:
    """With `exact`, an empty body is taken as the provider's."""
    try:
        found = _search(documents, exact)
    except RecursionError:
        raise UserError("the document is nested too deeply", "Save the response's body alone.") from None
    if not found and any(map(recognition.as_request, documents)):
        raise NotStreamed("the file holds a request, and no response", "Save what the provider answers.")
    if not found and len(documents) == 1 and isinstance(documents[0], dict):
        message = "the document has no stream in it, and no reply in a protocol that is supported"
        raise NotStreamed(message, "Save the body of the provider's answer.")
    return found


def _search(value: Any, exact: bool) -> list[CapturedResponse]:
    if isinstance(value, str | bytes):
        data = as_bytes(value)
        return _reply_in(data) or _streams_in(data)
    if recognition.recognise_reply(value):
        return [CapturedResponse(body=as_bytes(value))]
    if isinstance(value, list):
        return _streams_in_list(value) or [response for item in value for response in _search(item, exact)]
    if isinstance(value, dict) and not recognition.is_event(value):  # one event by itself is no stream
        return _search_mapping(value, exact)
    return []


def _search_mapping(holder: dict[str, Any], exact: bool) -> list[CapturedResponse]:
    record = Record(holder)
    answers = record.first("responses")
    if isinstance(answers, list):  # with the requests in a list of their own
        requests = iter(mappings(record.first("requests")))
        return _search([{"request": next(requests, None), "response": answer} for answer in answers], exact)

    own = _responses_of(record, exact) if record.is_exchange else []
    if any(response.body for response in own):
        return own
    nested = []
    for key, child in holder.items():
        if not exchanges.is_about_request(key, child, record):
            nested += [exchanges.with_request(response, record) for response in _search(child, exact)]
    if any(response.body for response in nested):  # perhaps the exchange's own, under an unusual key
        return nested
    if not nested and record.is_unanswered:
        return [CapturedResponse(body=b"", problem=_NO_RESPONSE)]
    return own or nested


def _responses_of(exchange: Record, exact: bool) -> list[CapturedResponse]:
    response, has_status = exchanges.response_of(exchange, exact=exact)
    if has_status or response.problem:
        return [response]
    # No recorder wrote this, so its text may be more than the body.
    return [
        dataclasses.replace(response, body=stream.body, notes=stream.notes, problem=stream.problem)
        for stream in _streams_in(response.body)
    ]


def _reply_in(data: bytes) -> list[CapturedResponse]:
    value = json_values.parse(data.decode(errors="replace")) if _JSON_OBJECT.match(data) else None
    return [CapturedResponse(body=data)] if recognition.recognise_reply(value) else []


def _streams_in(data: bytes) -> list[CapturedResponse]:
    text = decompressed(data, {})
    if not _JSON_OBJECT.search(text):
        return []
    return [logs.response_in(section) for section in sections.cut(text) if section.events]


def _streams_in_list(items: list[Any]) -> list[CapturedResponse]:
    """A list may be one stream, in events, lines or chunks. Each of those may be in a record, beside its time."""
    records = [Record(item) for item in mappings(items) if not recognition.is_event(item)]
    if any(record.is_exchange or record.is_unanswered for record in records):
        return []
    for column in _columns(items):
        if len(column) < 2:
            continue
        if sum(map(_is_whole_stream, column)) > 1:
            return []
        if streams := _streams_in(as_bytes(column)):
            return streams
    return []


def _columns(items: list[Any]) -> Iterator[list[Any]]:
    """The items themselves, and then the values under each key of those that are records."""
    yield items
    by_key: dict[str, list[Any]] = {}
    for item in mappings(items):
        record = Record(item)
        for key, value in item.items():
            if isinstance(value, str | bytes | dict | list) and not exchanges.is_about_request(key, value, record):
                by_key.setdefault(key, []).append(value)
    yield from by_key.values()


def _is_whole_stream(value: Any) -> bool:
    """As opposed to an event or a chunk of one."""
    if not isinstance(value, str | bytes | list):
        return False
    for stream in _streams_in(as_bytes(value)):
        values = [event for section in sections.cut(stream.body) for event in section.event_values()]
        protocol = recognition.recognise(values)
        if protocol and len(values) > 1 and read(protocol, Delivery(frames=[stream.body])).expect.ending != "cut":
            return True
    return False
