"""Chat Completions apart from its stream: requests, whole replies and the list of models."""

from typing import Any

from llm_conformance.protocols import fields
from llm_conformance.protocols.requests import Api, Entry, ModelRequest, Part, text_parts, tokenization

_CREATED = 1767000000


class ChatApi(Api):
    def is_turn_path(self, path: str) -> bool:
        return path.endswith("/chat/completions")

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        instructions, history = [], []
        for message in fields.mappings(body.get("messages")):
            if message.get("role") in ("system", "developer"):
                instructions += text_parts(message.get("content"))
            else:
                history.append(_entry(message))
        # Azure names the model in the path.
        deployment = target.partition("/deployments/")[2].partition("/")[0]
        return ModelRequest(
            model=fields.text(body.get("model")) or deployment,
            instructions=instructions,
            history=history,
            tools=[_tool_name(tool) for tool in fields.mappings(body.get("tools"))],
            streams=bool(body.get("stream")),
        )

    def reply(self, text: str, response_id: str) -> dict[str, Any]:
        return {
            "id": f"chatcmpl-{response_id}",
            "object": "chat.completion",
            "created": _CREATED,
            "model": "m",
            "choices": [{"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0},
        }

    def model(self, name: str) -> dict[str, Any]:
        return {"id": name, "object": "model", "created": _CREATED, "owned_by": "llm-conformance"}

    def model_list(self, name: str) -> dict[str, Any]:
        return {"object": "list", "data": [self.model(name)]}

    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        """Chat has no such endpoint, so OpenAI's clients use that of Responses."""
        if path.endswith("/input_tokens"):
            return {"object": "response.input_tokens", "input_tokens": tokens}
        return tokenization(tokens)


def _entry(message: dict[str, Any]) -> Entry:
    role = message.get("role")
    if role in ("tool", "function"):
        return Entry("user", [Part("result", fields.text(message.get("tool_call_id")))])
    calls = [Part("call", fields.text(call.get("id"))) for call in fields.mappings(message.get("tool_calls"))]
    return Entry("assistant" if role == "assistant" else "user", [*text_parts(message.get("content")), *calls])


def _tool_name(tool: dict[str, Any]) -> str:
    kind = fields.text(tool.get("type")) or "function"
    return fields.text(fields.mapping(tool.get(kind)).get("name")) or kind
