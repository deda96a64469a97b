"""Messages apart from its stream: requests, the list of models and the count of tokens."""

from typing import Any

from msgspec.structs import replace

from llm_conformance.model.requests import Entry, ModelRequest, Part, Place
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.blocks import previous_message_id, server_calls_without_results
from llm_conformance.protocols.replies import reply_wire
from llm_conformance.protocols.requests import Api, text_part, text_parts, tokenization


class MessagesApi(Api):
    history_key = "messages"

    def is_turn_path(self, path: str) -> bool:
        return path.endswith("/messages")

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        instructions = text_parts(body.get("system"))
        history: list[Entry] = []
        for place, message in fields.placed(body, "messages"):
            if message.get("role") == "system" and not history:
                instructions += text_parts(message.get("content"))
            else:
                history.append(_entry(message, place))
        # Vertex AI names the model in the path.
        model_in_path = target.partition("/models/")[2].partition(":")[0]
        return ModelRequest(
            model=fields.text(body.get("model")) or model_in_path,
            instructions=instructions,
            history=history,
            tools=[fields.text(tool.get("name") or tool.get("type")) for tool in fields.mappings(body.get("tools"))],
            streams=bool(body.get("stream")),
            previous_response=previous_message_id(body),
        )

    def model(self, name: str) -> dict[str, Any]:
        created = "2026-01-01T00:00:00Z"
        return {"id": name, "type": "model", "display_name": name, "created_at": created, "lifecycle": "active"}

    def model_list(self, name: str) -> dict[str, Any]:
        return {"data": [self.model(name)], "has_more": False, "first_id": name, "last_id": name}

    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        return tokenization(tokens) if path.endswith("/tokenize") else {"input_tokens": tokens}

    def server_results(self, body: dict[str, Any]) -> list[dict[str, Any]]:
        waiting, _ = server_calls_without_results(body)
        return [_server_result(call) for _, call in waiting]

    def with_server_results(self, closing: Wire, body: dict[str, Any]) -> Wire:
        """A client that waits for these results would otherwise ask again and again."""
        results = self.server_results(body)
        if not results:
            return closing
        start, *rest = closing.frames
        if not closing.streamed:
            reply = fields.mapping(start.data)
            return reply_wire(reply | {"content": [*results, *reply["content"]]})
        frames = [start]
        for index, result in enumerate(results):
            frames.append(_event("content_block_start", index=index, content_block=result))
            frames.append(_event("content_block_stop", index=index))
        for frame in rest:
            data = fields.mapping(frame.data)
            shifted = {"index": data["index"] + len(results)} if "index" in data else {}
            frames.append(replace(frame, data=data | shifted))
        return replace(closing, frames=frames)

    def client_headers(self, api_key: str) -> dict[str, str]:
        """Older releases of the SDK send the key in `x-api-key`, and many gateways look only there."""
        return super().client_headers(api_key) | {"x-api-key": api_key, "anthropic-version": "2026-10-21"}

    def client_request(self, first: dict[str, Any], streams: bool, reasons: bool) -> dict[str, Any]:
        request = super().client_request(first, streams, reasons)
        return request | {"thinking": {"type": "enabled", "budget_tokens": 2048}} if reasons else request

    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        usage = fields.mapping(value.get("usage"))
        return usage.get("input_tokens"), usage.get("output_tokens")


def _event(name: str, **data: Any) -> Frame:
    return Frame(event=name, data={"type": name, **data})


def _server_result(call: dict[str, Any]) -> dict[str, Any]:
    """A search finds nothing. Any other tool is unavailable, which is the one result that they all can have."""
    name = fields.text(call.get("name"))
    result: dict[str, Any] = {"tool_use_id": call.get("id"), "content": []}
    if call["type"] == "mcp_tool_use":
        return result | {"type": "mcp_tool_result", "is_error": False}
    kind = "tool_search_tool_result" if name.startswith("tool_search") else f"{name}_tool_result"
    if name != "web_search":
        result["content"] = {"type": f"{kind}_error", "error_code": "unavailable"}
    return result | {"type": kind}


def _entry(message: dict[str, Any], place: Place) -> Entry:
    if isinstance(message.get("content"), str):
        parts = text_parts(message["content"])
    else:
        parts = [_part(block, block_place) for block_place, block in fields.placed(message, "content", place)]
    return Entry("assistant" if message.get("role") == "assistant" else "user", parts)


def _part(block: dict[str, Any], place: Place) -> Part:
    """The results of a server's own tools have other types, and stand in the assistant's message."""
    if block.get("type") == "tool_use":
        return Part("call", fields.text(block.get("id")), place, fields.text(block.get("name")), block.get("input"))
    if block.get("type") == "tool_result":
        return Part("result", fields.text(block.get("tool_use_id")), place, value=block.get("content"))
    return text_part(block)
