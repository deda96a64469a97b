"""Chat Completions apart from its stream: requests and the list of models."""

from typing import Any

from llm_conformance.model.requests import Entry, ModelRequest, Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.requests import Api, input_from, text_parts, tokenization

_CREATED = 1767000000


class ChatApi(Api):
    history_key = "messages"

    def is_turn_path(self, path: str) -> bool:
        return path.endswith("/chat/completions")

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        instructions = []
        history: list[Entry] = []
        for place, message in fields.placed(body, "messages"):
            if message.get("role") in ("system", "developer") and not history:
                instructions += text_parts(message.get("content"))
            else:
                history.append(_entry(message, place))
        # Azure names the model in the path.
        deployment = target.partition("/deployments/")[2].partition("/")[0]
        return ModelRequest(
            model=fields.text(body.get("model")) or deployment,
            instructions=instructions,
            history=history,
            tools=[_tool_name(tool) for tool in fields.mappings(body.get("tools"))],
            streams=bool(body.get("stream")),
        )

    def model(self, name: str) -> dict[str, Any]:
        return {"id": name, "object": "model", "created": _CREATED, "owned_by": "llm-conformance"}

    def model_list(self, name: str) -> dict[str, Any]:
        return {"object": "list", "data": [self.model(name)]}

    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        """Chat has no such endpoint, so OpenAI's clients use that of Responses."""
        if path.endswith("/input_tokens"):
            return {"object": "response.input_tokens", "input_tokens": tokens}
        return tokenization(tokens)

    def client_request(self, first: dict[str, Any], streams: bool, reasons: bool) -> dict[str, Any]:
        request = super().client_request(first, streams, reasons)
        return request | self._options(streams, reasons)

    def _options(self, streams: bool, reasons: bool) -> dict[str, Any]:
        """Servers send `reasoning_content` unasked."""
        return {"stream_options": {"include_usage": True}} if streams else {}

    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        usage = fields.mapping(value.get("usage"))
        return usage.get("prompt_tokens"), usage.get("completion_tokens")


def _entry(message: dict[str, Any], place: Place) -> Entry:
    role, content = message.get("role"), message.get("content")
    if role == "tool":
        return Entry("user", [Part("result", fields.text(message.get("tool_call_id")), place, value=content)])
    if role == "function":
        return Entry("user", [Part("result", "", place, fields.text(message.get("name")), content)])
    parts = text_parts(content)
    for call_place, call in fields.placed(message, "tool_calls", place):
        parts.append(_call(fields.text(call.get("id")), call.get("function") or call.get("custom"), call_place))
    # Beside `tool_calls` it is the server's own copy or padding, sent back as it came.
    if message.get("function_call") and not message.get("tool_calls"):
        parts.append(_call("", message["function_call"], (*place, "function_call")))
    return Entry("assistant" if role == "assistant" else "user", parts)


def _call(call_id: str, details: Any, place: Place) -> Part:
    details = fields.mapping(details)
    value = details["input"] if "input" in details else input_from(details.get("arguments"))
    return Part("call", call_id, place, fields.text(details.get("name")), value)


def _tool_name(tool: dict[str, Any]) -> str:
    kind = fields.text(tool.get("type")) or "function"
    return fields.text(fields.mapping(tool.get(kind)).get("name")) or kind
