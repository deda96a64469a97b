"""Converse apart from its stream: requests, the list of models and the count of tokens."""

import re
from typing import Any
from urllib.parse import quote, unquote

from llm_conformance.model.requests import Entry, ModelRequest, Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.bedrock_converse.events import opened
from llm_conformance.protocols.requests import Api, tokenization

# An ARN has slashes, which a gateway may leave as they are.
_MODEL_IN_PATH = re.compile(r"/model/(.+)/converse(?:-stream)?/?$")


class ConverseApi(Api):
    history_key = "messages"

    def is_turn_path(self, path: str) -> bool:
        return path.endswith(("/converse", "/converse-stream"))

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        """The address, and not the body, names the model and asks for a stream."""
        path = target.partition("?")[0]
        model = _MODEL_IN_PATH.search(path)
        tools = [opened(tool)[1] for tool in fields.mappings(fields.mapping(body.get("toolConfig")).get("tools"))]
        return ModelRequest(
            model=unquote(model[1]) if model else "",
            instructions=_parts(body, "system", (), "user"),
            history=[_entry(message, place) for place, message in fields.placed(body, "messages")],
            tools=[fields.text(tool["name"]) for tool in tools if "name" in tool],
            streams=not path.rstrip("/").endswith("/converse"),
        )

    def model(self, name: str) -> dict[str, Any]:
        return {"modelDetails": _summary(name)}

    def model_list(self, name: str) -> dict[str, Any]:
        return {"modelSummaries": [_summary(name)]}

    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        return tokenization(tokens) if path.endswith("/tokenize") else {"inputTokens": tokens}

    def client_path(self, base_url: str, stream_path: str, model: str, streams: bool) -> str:
        return f"/model/{quote(model, safe='')}/{'converse-stream' if streams else 'converse'}"

    def client_request(self, first: dict[str, Any], streams: bool, reasons: bool) -> dict[str, Any]:
        """Converse has no field for reasoning. This is the one that it passes on to Claude."""
        thinking = {"thinking": {"type": "enabled", "budget_tokens": 2048}}
        return first | {"additionalModelRequestFields": thinking} if reasons else first

    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        usage = fields.mapping(fields.mapping(value.get("metadata", value)).get("usage"))
        return usage.get("inputTokens"), usage.get("outputTokens")


def _summary(name: str) -> dict[str, Any]:
    arn = f"arn:aws:bedrock:us-east-1::foundation-model/{name}"
    return {"modelArn": arn, "modelId": name, "responseStreamingSupported": True}


def _entry(message: dict[str, Any], place: Place) -> Entry:
    role = fields.text(message.get("role"))
    return Entry("assistant" if role == "assistant" else "user", _parts(message, "content", place, role))


def _parts(holder: dict[str, Any], key: str, place: Place, role: str) -> list[Part]:
    """A cache point is none, since clients move it from one request to the next."""
    blocks = fields.placed(holder, key, place)
    return [_part(block, block_place, role) for block_place, block in blocks if "cachePoint" not in block]


def _part(block: dict[str, Any], place: Place, role: str) -> Part:
    """The calls of a server's own tools have a type, and their results stand in the assistant's message."""
    kind, member = opened(block)
    call_id = fields.text(member.get("toolUseId"))
    if kind == "toolUse" and member.get("type") != "server_tool_use":
        return Part("call", call_id, place, fields.text(member.get("name")), member.get("input"))
    if kind == "toolResult" and role != "assistant":
        return Part("result", call_id, place, value=member.get("content"))
    return Part("text", block["text"]) if isinstance(block.get("text"), str) else Part("other", kind)
