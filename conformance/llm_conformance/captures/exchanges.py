"""One request and its response, as a mapping in a document describes them.

Recorders differ in layout, but they use the same few words. So a part is found by the usual names for it, and a body
by undoing the usual ways to store bytes.
"""

import dataclasses
import re
from typing import Any
from urllib.parse import urlencode

from llm_conformance.captures.foreign_yaml import from_base64
from llm_conformance.captures.response import NO_BODY, CapturedResponse, headers_by_name
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition
from llm_conformance.protocols.fields import mapping, mappings, text

# Keys are compared in lower case, without hyphens and underscores. The earlier of two wins.
_REQUEST = ("request", "req", "httprequest", "when")
_RESPONSE = ("response", "res", "resp", "httpresponse", "then", "reply", "responsebody", "responsetext")
_STATUS = ("status", "statuscode", "responsestatus", "code")
_HEADERS = ("responseheaders", "rawheaders", "headers", "header")
_BASE64_BODY = ("base64string", "base64body", "bodybase64", "base64bytes")
_BODY = (*_BASE64_BODY, "body", "content", "string", "text", "jsonbody", "data", "chunks", "events")
_ABOUT_A_BODY = ("size", "mimetype", "encoding", "string")
_URL = ("uri", "url", "path", "urlpath", "urlpattern", "urlpathpattern")
_QUERY = ("queryparameters", "queryparam")
_SENT_HEADERS = ("reqheaders", "requestheaders", "headers", "header")
_SENT_BODY = ("requestbody", "body", "parsedbody", "postdata", "bodypatterns", "jsonbody", "json")
_ABOUT_A_REQUEST = re.compile(r"req(?:uest.*|headers|body)?|httprequest|when|.*prompts?|postdata|command|cmd")

_STATUS_CODE = re.compile(r"[1-5][0-9][0-9]\b")
_HEX = re.compile(r"(?:[0-9a-f]{2})++")
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4}[\r\n]*+){8,}+(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=\s*+)?")


class Record:
    """A mapping of a document, whose keys may be spelled in any way. Anything else is an empty one."""

    def __init__(self, value: Any) -> None:
        self._values = {_plain(key): child for key, child in mapping(value).items()}

    def first(self, *names: str) -> Any:
        return next((self._values[name] for name in names if self._values.get(name) is not None), None)

    def has(self, *names: str) -> bool:
        """Whether it has any of the keys, if only as null."""
        return any(name in self._values for name in names)

    @property
    def status(self) -> int | None:
        for name in _STATUS:
            status = self.first(name)
            code = mapping(status).get("code", status)
            found = _STATUS_CODE.match(str(code)) if isinstance(code, int | float | str) else None
            if found:
                return int(found[0])
        return None

    @property
    def is_exchange(self) -> bool:
        """Whether it has a response, or is one."""
        return self.first(*_RESPONSE) is not None or (self.status is not None and self.has(*_BODY))

    @property
    def is_unanswered(self) -> bool:
        return isinstance(self.first(*_REQUEST), dict) and not self.is_exchange


def is_about_request(key: str, value: Any, holder: Record) -> bool:
    """Whether a key's value is a request or a part of one. Beside a `response`, a `body` is the request's."""
    if _plain(key) in _SENT_BODY and holder.has(*_RESPONSE):
        return True
    return bool(_ABOUT_A_REQUEST.fullmatch(_plain(key)) or recognition.as_request({key: value}))


def response_of(exchange: Record, *, exact: bool) -> tuple[CapturedResponse, bool]:
    """The response, and whether it has a status, as those of recorders do. With `exact`, an empty body is one."""
    answer = exchange.first(*_RESPONSE)
    record = Record(answer)
    if record.status is not None or (exchange.status is None and record.has(*_BODY)):
        body = _body_in(record)
    elif exchange.has(*_RESPONSE):  # the answer is the body itself, and its status and headers stand beside it
        record, body = exchange, None if answer is None else as_bytes(answer)
    else:
        record, body = exchange, _body_in(exchange)
        if body and recognition.as_request(json_values.parse(body.decode(errors="replace"))):
            body = None

    status, problem = record.status or 200, None
    if other_file := text(record.first("bodyfilename")):
        problem = UserError(f"the response's body is in another file, {other_file}", "Import that file.")
    elif status < 300 and (body is None or not (body or exact)):
        problem = NO_BODY
    headers = headers_by_name(_pairs(record.first(*_HEADERS)))
    response = CapturedResponse(body=body or b"", status=status, headers=headers, problem=problem)
    return with_request(response, exchange), record.status is not None


def with_request(response: CapturedResponse, holder: Record) -> CapturedResponse:
    """Fills in the request, unless it is known. It is a mapping of its own, or its parts stand beside the response."""
    if response.url or response.request_headers or response.request_body:
        return response
    request = holder.first(*_REQUEST)
    record = Record(request) if isinstance(request, dict) else holder
    url = text(record.first("scope")) + text(record.first(*_URL))
    if query := _pairs(record.first(*_QUERY)):
        url += ("&" if "?" in url else "?") + urlencode(query, errors="replace")
    headers = headers_by_name(_pairs(record.first(*_SENT_HEADERS)))

    is_the_response = record is holder and not holder.has(*_RESPONSE)  # so that a plain `body` is not the request's
    body = record.first("requestbody") if is_the_response else record.first(*_SENT_BODY)
    request_body = _request_body(request if body is None else body)
    return dataclasses.replace(response, url=url, request_headers=headers, request_body=request_body)


def _request_body(body: Any) -> bytes:
    """Without what a recorder wraps it in."""
    if patterns := mappings(body):  # WireMock has it as the first value of a pattern to match
        body = next(iter(patterns[0].values()), None)
    if recognition.as_request(body):
        return as_bytes(body)
    return _body_in(Record({"body": body})) or b""


def _body_in(record: Record) -> bytes | None:
    """None if there is no body, as opposed to an empty one."""
    name = next((name for name in _BODY if record.first(name) is not None), None)
    if name is None:
        return None
    body = record.first(name)
    inner = Record(body)
    is_wrapped = body == {} or inner.has(*_ABOUT_A_BODY) or inner.first(*_BODY) is not None
    if is_wrapped and name != "jsonbody":
        return _body_in(inner)
    is_base64 = name in _BASE64_BODY or record.first("encoding", "bodyencoding") == "base64"
    if isinstance(body, str) and (is_base64 or record.first("isbinary")):
        chunks = json_values.parse(body) if body.startswith("[") else None  # Polly keeps a list, as JSON text
        encoded = map(text, chunks) if isinstance(chunks, list) else [body]
        return b"".join(map(from_base64 if is_base64 else as_bytes, encoded))
    return as_bytes(body)


def as_bytes(value: Any) -> bytes:
    """A body, however a document stores it. A stream has punctuation, so what could be hex or base64 is that."""
    if isinstance(value, bytes):
        return value
    if isinstance(value, str):
        if _HEX.fullmatch(value):
            return bytes.fromhex(value)
        return from_base64(value) if _BASE64.fullmatch(value) else value.encode(errors="backslashreplace")
    if isinstance(value, list) and all(isinstance(item, str | bytes) for item in value):
        return _joined(value)
    try:
        return json_values.compact(value).encode(errors="backslashreplace")
    except TypeError:  # it holds YAML's binary
        return b""


def _joined(items: list[str | bytes]) -> bytes:
    """Chunks end to end, or lines with their line ends."""
    if all(isinstance(item, bytes) or _HEX.fullmatch(item) or _BASE64.fullmatch(item) for item in items):
        return b"".join(map(as_bytes, items))
    pieces = [item if isinstance(item, bytes) else item.encode(errors="backslashreplace") for item in items]
    are_chunks = any(b"\n" in piece for piece in pieces)
    return b"".join(pieces) if are_chunks else b"\n".join(pieces) + b"\n"


def _pairs(named: Any) -> list[tuple[str, str]]:
    """Headers or a query: a mapping, a list of records or of pairs, or a flat list of names and values."""
    pairs: list[tuple[Any, Any]] = list(mapping(named).items())
    if isinstance(named, list) and all(isinstance(item, str) for item in named):
        pairs = list(zip(named[::2], named[1::2], strict=False))
    elif isinstance(named, list):
        pairs = [(record.get("name"), record.get("value")) for record in mappings(named)]
        pairs += [(item[0], item[1]) for item in named if isinstance(item, list) and len(item) == 2]
    return [(text(name), value) for name, values in pairs for value in _scalars(values)]


def _scalars(value: Any) -> list[str]:
    """A header's values. It may be repeated, or be a pattern to match."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [scalar for child in value for scalar in _scalars(child)]
    if isinstance(value, bytes):
        return [value.decode("latin-1")]
    return [str(value)] if type(value) in (str, int) else []


def _plain(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "")
