"""A JSON or YAML document of any layout: the cassettes of HTTP recorders, HAR, stubs, and what people make themselves.

Layouts differ, but they use the same few words. An exchange is a mapping with a key such as `response`, or one with a
status. Its body is under a key such as `body` or `text`, as a string, bytes, base64, hex, chunks or parsed JSON. Away
from any exchange, a string or a list that holds events is a body too. A request is never searched, since a prompt may
quote a stream.
"""

import dataclasses
import itertools
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from llm_conformance.captures import logs, sections
from llm_conformance.captures.foreign_yaml import from_base64
from llm_conformance.captures.response import CapturedResponse, NotStreamed, headers_by_name
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition
from llm_conformance.protocols.fields import mapping, mappings, text
from llm_conformance.protocols.reading import read

# Keys are compared in lower case, without hyphens and underscores. The earlier of two wins.
_REQUEST_KEYS = ("request", "req", "httprequest", "when")
_RESPONSE_KEYS = ("response", "res", "resp", "httpresponse", "then", "reply", "responsebody", "responsetext")
_STATUS_KEYS = ("status", "statuscode", "responsestatus", "code")
_HEADER_KEYS = ("responseheaders", "rawheaders", "headers", "header")
_ENCODED_BODY_KEYS = ("base64string", "base64body", "bodybase64", "base64bytes")
_BODY_KEYS = (*_ENCODED_BODY_KEYS, "body", "content", "string", "text", "jsonbody", "data", "chunks", "events")
_URL_KEYS = ("uri", "url", "path", "urlpath", "urlpattern", "urlpathpattern")
_QUERY_KEYS = ("queryparameters", "queryparam")
_SENT_HEADER_KEYS = ("reqheaders", "requestheaders", "headers", "header")
_SENT_BODY_KEYS = ("requestbody", "body", "parsedbody", "postdata", "bodypatterns", "jsonbody", "json")
_ABOUT_A_REQUEST = re.compile(r"req(?:uest.*|headers|body)?|httprequest|when|.*prompts?|postdata|command|cmd")

_STATUS = re.compile(r"[1-5][0-9][0-9]\b")
_HEX = re.compile(r"(?:[0-9a-f]{2})++")
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4}[\r\n]*+){8,}+(?:[A-Za-z0-9+/=]{4}\s*+)?")

_NO_RESPONSE = UserError("the cassette is cut: a request has no response", "Copy the whole file, or record it again.")
_NO_BODY = UserError(
    "the response has no body: the browser or the recorder did not keep it",
    "Capture it again with `llm-conformance record` or `curl -iN`. If the provider sent nothing, import with --exact.",
)


def responses(documents: list[Any], *, exact: bool) -> Iterator[CapturedResponse]:
    """With `exact`, an empty body is taken as the provider's."""
    try:
        found = list(_search(documents, exact))
    except RecursionError:
        raise UserError("the document is nested too deeply", "Save the response's body alone.") from None
    if not found and any(map(recognition.as_request, documents)):
        raise NotStreamed("the file holds a request, and no response", "Save what the provider answers.")
    if not found and len(documents) == 1 and isinstance(documents[0], dict):
        message = "the document has no stream in it, so it may be a response that was not streamed"
        raise NotStreamed(message, "Ask the provider for a stream, and save its body.")
    return iter(found)


def without_body(response: CapturedResponse) -> CapturedResponse:
    """Marks a response whose body is absent. An HTTP error needs none."""
    return response if response.status >= 300 else dataclasses.replace(response, problem=_NO_BODY)


# Finding the responses


def _search(value: Any, exact: bool) -> Iterator[CapturedResponse]:
    if isinstance(value, dict):
        yield from _search_mapping(value, exact)
    elif isinstance(value, str | bytes):
        yield from _streams_in(_bytes(value))
    elif isinstance(value, list):
        streams = [] if any(map(_is_exchange, value)) else _streams_in_list(value)
        yield from streams or itertools.chain.from_iterable(_search(item, exact) for item in value)


def _search_mapping(holder: dict[str, Any], exact: bool) -> list[CapturedResponse]:
    keys = _by_plain_key(holder)
    if recognition.is_event(holder):  # one by itself is no stream
        return []
    if isinstance(keys.get("responses"), list):  # with the requests in a list of their own
        requests = iter(mappings(keys.get("requests")))
        exchanges = [{"request": next(requests, None), "response": response} for response in keys["responses"]]
        return [response for exchange in exchanges for response in _search_mapping(exchange, exact)]

    own = list(_responses_of_exchange(keys, exact)) if _is_exchange(holder) else []
    if any(response.body for response in own):
        return own
    children = [child for key, child in holder.items() if not _is_about_request(key, child, keys)]
    nested = [_with_request(response, keys) for child in children for response in _search(child, exact)]
    if any(response.body for response in nested):  # under a key of no usual name
        return nested
    if not own and not nested and isinstance(_first(keys, _REQUEST_KEYS), dict):
        return [CapturedResponse(body=b"", problem=_NO_RESPONSE)]
    return own or nested


def _is_exchange(value: Any) -> bool:
    if not isinstance(value, dict) or recognition.is_event(value):
        return False
    keys = _by_plain_key(value)
    has_status_and_body = _status(keys) is not None and _first(keys, _BODY_KEYS) is not None
    return has_status_and_body or _first(keys, _RESPONSE_KEYS) is not None


def _is_about_request(key: str, value: Any, siblings: dict[str, Any]) -> bool:
    if _plain(key) in _SENT_BODY_KEYS and any(name in siblings for name in _RESPONSE_KEYS):
        return True
    return bool(_ABOUT_A_REQUEST.fullmatch(_plain(key)) or recognition.as_request({key: value}))


def _responses_of_exchange(keys: dict[str, Any], exact: bool) -> Iterator[CapturedResponse]:
    """The response is a mapping of its own, or its status and headers stand beside its body."""
    answer = _first(keys, _RESPONSE_KEYS)
    described = _by_plain_key(answer)
    if _status(described) is not None or (_status(keys) is None and _first(described, _BODY_KEYS) is not None):
        body = _body_in(described)
    else:
        described = keys
        body = _body_in(keys) if answer is None else _bytes(answer)
    status = _status(described)
    headers = _headers(_first(described, _HEADER_KEYS))
    response = _with_request(CapturedResponse(body=body or b"", status=status or 200, headers=headers), keys)
    if status is None:  # not a recorder's, so the text may be more than the body
        for stream in _streams_in(response.body):
            yield dataclasses.replace(response, body=stream.body, notes=stream.notes, problem=stream.problem)
    elif elsewhere := text(described.get("bodyfilename")):
        problem = UserError(f"the response's body is in another file, {elsewhere}", "Import that file.")
        yield dataclasses.replace(response, problem=problem)
    else:
        yield response if body or (exact and body is not None) else without_body(response)


def _streams_in(data: bytes) -> list[CapturedResponse]:
    """Away from an exchange, only events show that something is a body."""
    if b"{" not in data:
        return []
    return [logs.response_in(section) for section in sections.cut(data) if section.events]


def _streams_in_list(items: list[Any]) -> list[CapturedResponse]:
    """A list may be one stream, in events, lines or chunks. Each of those may be in a record, beside its time."""
    for column in _columns(items):
        if sum(map(_is_whole_stream, column)) > 1:
            return []
        streams = _streams_in(_joined(column)) if len(column) > 1 else []
        if streams:
            return streams
    return []


def _columns(items: list[Any]) -> Iterator[list[Any]]:
    """The items themselves, and then the values of each key of those that are records."""
    yield items
    by_key: dict[str, list[Any]] = {}
    for record in mappings(items):
        for key, value in record.items():
            if isinstance(value, str | bytes | dict | list) and not _is_about_request(key, value, {}):
                by_key.setdefault(key, []).append(value)
    yield from by_key.values()


def _is_whole_stream(value: Any) -> bool:
    """As opposed to an event or a chunk of one."""
    if not isinstance(value, str | bytes | list):
        return False
    for stream in _streams_in(_bytes(value)):
        values = next(sections.cut(stream.body)).event_values()
        protocol = recognition.recognise(values)
        if protocol and len(values) > 1 and read(protocol, Delivery(frames=[stream.body])).expect.ending != "cut":
            return True
    return False


# Reading the parts of an exchange


def _body_in(keys: dict[str, Any]) -> bytes | None:
    """None if there is no body, as opposed to an empty one."""
    key = next((key for key in _BODY_KEYS if keys.get(key) is not None), None)
    if key is None:
        return None
    body = keys[key]
    inner = _by_plain_key(body)
    if key != "jsonbody" and (inner.keys() & {*_BODY_KEYS, "size", "mimetype"}) and not recognition.is_event(body):
        return _body_in(inner)
    is_base64 = key in _ENCODED_BODY_KEYS or "base64" in (keys.get("encoding"), keys.get("bodyencoding"))
    if isinstance(body, str) and (is_base64 or keys.get("isbinary")):
        chunks = json_values.parse(body) if body.startswith("[") else [body]  # Polly keeps a list, as JSON text
        encoded = map(text, chunks) if isinstance(chunks, list) else [body]
        return b"".join(map(from_base64 if is_base64 else _bytes, encoded))
    return _bytes(body)


def _bytes(body: Any) -> bytes:
    """A stream has punctuation, so a string that could be hex or base64 is that."""
    if isinstance(body, bytes):
        return body
    if isinstance(body, list):
        return _joined(body)
    if not isinstance(body, str):
        return _json(body)
    if _HEX.fullmatch(body):
        return bytes.fromhex(body)
    return from_base64(body) if _BASE64.fullmatch(body) else body.encode(errors="backslashreplace")


def _joined(items: list[Any]) -> bytes:
    """Events as a JSON array, chunks end to end, and lines with their line ends."""
    if not all(isinstance(item, str | bytes) for item in items):
        return _json(items)
    if all(isinstance(item, bytes) or _HEX.fullmatch(item) or _BASE64.fullmatch(item) for item in items):
        return b"".join(map(_bytes, items))
    pieces = [item if isinstance(item, bytes) else item.encode(errors="backslashreplace") for item in items]
    are_chunks = any(b"\n" in piece for piece in pieces)
    return b"".join(pieces) if are_chunks else b"".join(piece + b"\n" for piece in pieces)


def _json(value: Any) -> bytes:
    try:
        return json_values.compact(value).encode(errors="backslashreplace")
    except TypeError:  # it holds YAML's binary
        return b""


def _status(keys: dict[str, Any]) -> int | None:
    for key in _STATUS_KEYS:
        status = keys.get(key)
        spelled = mapping(status).get("code", status)
        if isinstance(spelled, int | str) and (found := _STATUS.match(str(spelled))):
            return int(found[0])
    return None


def _with_request(response: CapturedResponse, exchange: dict[str, Any]) -> CapturedResponse:
    """The request is a mapping of its own, or its parts stand beside the response."""
    if response.url or response.request_headers or response.request_body:
        return response
    request = _first(exchange, _REQUEST_KEYS)
    keys = _by_plain_key(request) or exchange
    url = text(keys.get("scope")) + text(_first(keys, _URL_KEYS))
    if query := _pairs(_first(keys, _QUERY_KEYS)):
        url += ("&" if "?" in url else "?") + urlencode(query, errors="replace")
    body = _first(keys, _SENT_BODY_KEYS)
    if body is None:
        body = request
    elif keys is exchange and _first(exchange, _RESPONSE_KEYS) is None:  # that body is the response's
        body = exchange.get("requestbody")
    headers = _headers(_first(keys, _SENT_HEADER_KEYS))
    return dataclasses.replace(response, url=url, request_headers=headers, request_body=_request_body(body))


def _request_body(body: Any) -> bytes:
    """Without what a recorder wraps it in."""
    if patterns := mappings(body):  # WireMock has it as the first value of a pattern to match
        body = next(iter(patterns[0].values()), None)
    if body is None:
        return b""
    return _json(body) if recognition.as_request(body) else _body_in({"body": body}) or b""


def _headers(headers: Any) -> dict[str, str]:
    return headers_by_name(_pairs(headers))


def _pairs(named: Any) -> list[tuple[str, str]]:
    """From a mapping, a list of records or of pairs, or a flat list of names and values."""
    pairs = list(mapping(named).items())
    if isinstance(named, list) and all(isinstance(item, str) for item in named):
        pairs = list(zip(named[::2], named[1::2], strict=False))
    elif isinstance(named, list):
        pairs = [(record.get("name"), record.get("value")) for record in mappings(named)]
        pairs += [(item[0], item[1]) for item in named if isinstance(item, list) and len(item) == 2]
    return [(text(name), value) for name, values in pairs for value in _scalars(values)]


def _scalars(value: Any) -> list[str]:
    """A header may be repeated, or be a pattern to match."""
    if isinstance(value, dict | list):
        return [
            scalar for child in (value.values() if isinstance(value, dict) else value) for scalar in _scalars(child)
        ]
    if isinstance(value, bytes):
        return [value.decode("latin-1")]
    return [str(value)] if type(value) in (str, int) else []


def _plain(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "")


def _by_plain_key(value: Any) -> dict[str, Any]:
    return {_plain(key): child for key, child in mapping(value).items()}


def _first(keys: dict[str, Any], names: tuple[str, ...]) -> Any:
    return next((keys[name] for name in names if keys.get(name) is not None), None)
