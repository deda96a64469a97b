"""Gemini apart from what its stream says: requests, the list of models and the count of tokens."""

from typing import Any
from urllib.parse import parse_qsl, quote

import msgspec

from llm_conformance.framing.json_array import is_array
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.requests import Entry, ModelRequest, Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.gemini.chunk import parse
from llm_conformance.protocols.gemini.framing import as_array, as_events, split
from llm_conformance.protocols.requests import Api, text_part, tokenization

OPTING_IN = json_values.compact(
    {
        "generationConfig": {"candidateCount": 2},
        "toolConfig": {"functionCallingConfig": {"streamFunctionCallArguments": True}},
    }
).encode()


class GeminiApi(Api):
    history_key = "contents"

    def is_turn_path(self, path: str) -> bool:
        return path.endswith((":generateContent", ":streamGenerateContent"))

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        """The address, and not the body, names the model and asks for a stream."""
        path = target.partition("?")[0]
        resource, _, method = path.rpartition(":")
        tools = []
        for tool in repeated(body.get("tools")):
            functions = repeated(field_at(tool, "functionDeclarations"))
            tools += [fields.text(function.get("name")) for function in functions] or list(tool)
        return ModelRequest(
            model=resource.rpartition("/")[2],
            instructions=[text_part(part) for part in repeated(field_at(body, "systemInstruction", "parts"))],
            history=[
                _entry(content, ("contents", index)) for index, content in enumerate(repeated(body.get("contents")))
            ],
            tools=tools,
            streams=method != "generateContent" or _wants_events(target),
        )

    def model(self, name: str) -> dict[str, Any]:
        return {
            "name": f"models/{name}",
            "version": "1",
            "displayName": name,
            "inputTokenLimit": 2**20,
            "outputTokenLimit": 2**16,
            "supportedGenerationMethods": ["generateContent", "countTokens"],
        }

    def model_list(self, name: str) -> dict[str, Any]:
        return {"models": [self.model(name)]}

    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        if path.endswith(":computeTokens"):
            return {"tokensInfo": [{"role": "user", "tokenIds": [str(token) for token in range(tokens)]}]}
        return tokenization(tokens) if path.endswith("/tokenize") else {"totalTokens": tokens}

    def in_form_asked_for(self, delivery: Delivery, target: str, body: dict[str, Any]) -> Delivery | None:
        """Gemini frames a stream as its address asks, and sends nothing that the request did not opt in to."""
        if not delivery.streamed:
            return delivery
        wants_array = target.partition("?")[0].endswith("streamGenerateContent") and not _wants_events(target)
        if delivery.refused:
            return _refusal_in_array(delivery) if wants_array else delivery
        if not _opted_in(delivery, body):
            return None
        if not wants_array:
            return as_events(delivery) if is_array(delivery.body) else delivery
        array = delivery if is_array(delivery.body) else as_array(delivery)
        if array is None:
            return None
        headers = {"content-type": "application/json; charset=UTF-8", **array.headers}
        return msgspec.structs.replace(array, headers=headers)

    def client_headers(self, api_key: str) -> dict[str, str]:
        return {"x-goog-api-key": api_key}

    def client_path(self, base_url: str, stream_path: str, model: str, streams: bool) -> str:
        """The SDK has an option for the version. Here a base URL that ends with one stands for that."""
        version = "" if base_url.endswith(("/v1", "/v1beta", "/v1alpha")) else "/v1"
        method = "streamGenerateContent?alt=sse" if streams else "generateContent"
        return f"{version}/models/{quote(model.removeprefix('models/'), safe='/@:')}:{method}"

    def client_request(self, first: dict[str, Any], streams: bool, reasons: bool) -> dict[str, Any]:
        """It opts in to neither several candidates nor streamed arguments."""
        request = {key: value for key, value in first.items() if key not in ("generationConfig", "toolConfig")}
        if field_at(first, "toolConfig", "includeServerSideToolInvocations"):
            request["toolConfig"] = {"includeServerSideToolInvocations": True}
        return request | {"generationConfig": {"thinkingConfig": {"includeThoughts": True}}} if reasons else request

    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        usage = fields.mapping(value.get("usageMetadata"))
        return usage.get("promptTokenCount"), usage.get("candidatesTokenCount")


def _entry(content: dict[str, Any], place: Place) -> Entry:
    parts = [_part(part, (*place, "parts", index)) for index, part in enumerate(repeated(content.get("parts")))]
    return Entry("assistant" if content.get("role") == "model" else "user", parts)


def _part(part: dict[str, Any], place: Place) -> Part:
    if call := fields.mapping(field_at(part, "functionCall")):
        return Part("call", fields.text(call.get("id")), place, fields.text(call.get("name")), call.get("args") or {})
    if result := fields.mapping(field_at(part, "functionResponse")):
        name = fields.text(result.get("name"))
        return Part("result", fields.text(result.get("id")), place, name, result.get("response"))
    return text_part(part)


def _wants_events(target: str) -> bool:
    query = parse_qsl(target.partition("?")[2])
    return ("alt", "sse") in query or ("$alt", "sse") in query


def _refusal_in_array(delivery: Delivery) -> Delivery:
    """Gemini's own errors are the array's one element. A proxy's page stays as it is."""
    error = fields.mapping(json_values.parse(delivery.body.decode(errors="replace"))).get("error")
    return (as_array(delivery) if error else None) or delivery


def _opted_in(delivery: Delivery, request: dict[str, Any]) -> bool:
    chunks = [parse(message) for message in split(delivery.body).messages]
    streams_arguments = field_at(request, "toolConfig", "functionCallingConfig", "streamFunctionCallArguments")
    if any(call.continues or call.pieces for chunk in chunks for call in chunk.calls) and not streams_arguments:
        return False
    # A case that offers no search is not held to this, so that any adapter can be shown these parts.
    offers_search = any(field_at(tool, "googleSearch") is not None for tool in repeated(request.get("tools")))
    shows_server_calls = field_at(request, "toolConfig", "includeServerSideToolInvocations")
    if offers_search and not shows_server_calls and any("toolCall" in chunk.other_parts for chunk in chunks):
        return False
    candidates = fields.integer(field_at(request, "generationConfig", "candidateCount")) or 1
    return candidates > 1 or not any(chunk.other_candidates for chunk in chunks)


def field_at(value: Any, *names: str) -> Any:
    """The value at a path of keys. Google's APIs take each in camel case or in snake case."""
    for name in names:
        spellings = {key.replace("_", "").lower(): inner for key, inner in fields.mapping(value).items()}
        value = spellings.get(name.lower())
    return value


def repeated(value: Any) -> list[dict[str, Any]]:
    """Google's APIs also take one object in place of a list."""
    return [value] if isinstance(value, dict) else fields.mappings(value)
