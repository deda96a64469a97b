"""The Responses API apart from its stream: requests and whole replies."""

from typing import Any

from llm_conformance.model.turn import End, Say
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_chat.api import ChatApi
from llm_conformance.protocols.openai_responses.writer import write
from llm_conformance.protocols.requests import Entry, ModelRequest, Part, text_parts


class ResponsesApi(ChatApi):
    """It shares the endpoints for models and tokens with Chat Completions."""

    def is_turn_path(self, path: str) -> bool:
        return path.endswith("/responses")

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        given = body.get("input")
        items = [{"role": "user", "content": given}] if isinstance(given, str) else fields.mappings(given)
        instructions, history = text_parts(body.get("instructions")), []
        for item in items:
            if item.get("role") in ("system", "developer"):
                instructions += text_parts(item.get("content"))
            else:
                history.append(_entry(item))
        return ModelRequest(
            model=fields.text(body.get("model")),
            instructions=instructions,
            history=history,
            tools=[fields.text(tool.get("name") or tool.get("type")) for tool in fields.mappings(body.get("tools"))],
            streams=bool(body.get("stream")),
            previous_response=fields.text(body.get("previous_response_id")),
        )

    def reply(self, text: str, response_id: str) -> dict[str, Any]:
        last_event = write((Say(text), End("stop")), response_id).frames[-1]
        return fields.mapping(fields.mapping(last_event.data)["response"])


def _entry(item: dict[str, Any]) -> Entry:
    kind, call_id = fields.text(item.get("type")), fields.text(item.get("call_id"))
    if "role" in item:
        return Entry("assistant" if item["role"] == "assistant" else "user", text_parts(item.get("content")))
    if kind.endswith("_output") or kind == "mcp_approval_response":
        return Entry("user", [Part("result", call_id)])
    # All other items come from the model: calls, reasoning, and references to those that the server has stored.
    return Entry("assistant", [Part("call", call_id) if call_id else Part("other", kind)])
