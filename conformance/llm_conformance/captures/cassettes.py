"""The files of HTTP recorders: vcrpy, Ruby VCR, Go VCR, httpmock and HAR."""

import re
from collections.abc import Iterator
from typing import Any

from llm_conformance.captures.foreign_yaml import from_base64
from llm_conformance.captures.response import CapturedResponse
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.protocols.fields import mapping, mappings, text

TOP_KEYS = ("interactions", "http_interactions", "requests", "responses", "when", "then", "log")

_STATUS = re.compile(r"[1-5][0-9][0-9]\b")
_HEX = re.compile(r"(?:[0-9a-f]{2})*+")


def is_cassette(value: Any) -> bool:
    return any(isinstance(mapping(value).get(key), list | dict) for key in TOP_KEYS)


def responses(documents: list[Any]) -> Iterator[CapturedResponse]:
    for document in map(mapping, documents):
        for request, response in _exchanges(document):
            status = _status(response)
            yield CapturedResponse(
                body=_body(response),
                status=status or 200,
                headers=_headers(response),
                url=text(request.get("uri") or request.get("url") or request.get("path")),
                request_headers=_headers(request),
                request_body=_request_body(request),
                notes=() if status else ("The cassette has no status for this response, so the file may be cut.",),
            )


def _exchanges(document: dict[str, Any]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    entries = document.get("interactions") or document.get("http_interactions")
    for entry in mappings(entries or mapping(document.get("log")).get("entries")):
        yield mapping(entry.get("request")), _present(entry.get("response"))
    if "when" in document or "then" in document:
        yield mapping(document.get("when")), _present(document.get("then"))
    requests = iter(mappings(document.get("requests")))
    for response in mappings(document.get("responses")):
        yield next(requests, {}), response


def _present(response: Any) -> dict[str, Any]:
    if not isinstance(response, dict):
        raise UserError("the cassette is cut: a request has no response", "Copy the whole file, or record it again.")
    return response


def _status(response: dict[str, Any]) -> int | None:
    status = response.get("status")
    spellings = (mapping(status).get("code"), response.get("code"), response.get("status_code"), status)
    found = (_STATUS.match(str(spelling)) for spelling in spellings if isinstance(spelling, int | str))
    return next((int(match[0]) for match in found if match), None)


def _headers(message: dict[str, Any]) -> dict[str, str]:
    headers = message.get("headers") or message.get("header")
    pairs = [*mapping(headers).items(), *((text(pair.get("name")), pair.get("value")) for pair in mappings(headers))]
    return {name.lower(): _header_value(value) for name, value in pairs}


def _header_value(value: Any) -> str:
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, bytes):
        return first.decode("latin-1")
    return str(first) if isinstance(first, str | int) else ""


def _body(response: dict[str, Any]) -> bytes:
    body = response.get("body", response.get("content"))
    if isinstance(body, dict):
        if "base64_string" in body:
            return from_base64(text(body["base64_string"]))
        if body.get("encoding") == "base64" or body.get("_isBinary"):
            return _har_bytes(text(body.get("text")), is_hex=body.get("encoding") != "base64")
        body = body.get("string", body.get("text"))
    if "body_base64" in response or response.get("body_encoding") == "base64":
        return from_base64(text(response.get("body_base64", body)))
    return body if isinstance(body, bytes) else text(body).encode(errors="backslashreplace")


def _request_body(request: dict[str, Any]) -> bytes:
    return _body({"body": request.get("body", request.get("postData"))})


def _har_bytes(encoded: str, *, is_hex: bool) -> bytes:
    """Polly keeps a binary body as a JSON list of its chunks, and its older releases write them in hex."""
    chunks = json_values.parse(encoded) if encoded.startswith("[") else None
    pieces = map(text, chunks) if isinstance(chunks, list) else [encoded]
    return b"".join(
        bytes.fromhex(piece) if is_hex and _HEX.fullmatch(piece) else from_base64(piece) for piece in pieces
    )
