"""The Responses API apart from its stream: its requests."""

from typing import Any

from llm_conformance.model.requests import Entry, ModelRequest, Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_chat.api import ChatApi
from llm_conformance.protocols.requests import input_from, text_parts


class ResponsesApi(ChatApi):
    """It shares the endpoints for models and tokens with Chat Completions."""

    history_key = "input"

    def is_turn_path(self, path: str) -> bool:
        return path.endswith("/responses")

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        instructions, history = text_parts(body.get("instructions")), []
        if isinstance(body.get("input"), str):
            history.append(Entry("user", text_parts(body["input"])))
        for place, item in fields.placed(body, "input"):
            if item.get("role") in ("system", "developer") and not history:
                instructions += text_parts(item.get("content"))
            else:
                history.append(_entry(item, place))
        return ModelRequest(
            model=fields.text(body.get("model")),
            instructions=instructions,
            history=history,
            tools=[fields.text(tool.get("name") or tool.get("type")) for tool in fields.mappings(body.get("tools"))],
            streams=bool(body.get("stream")),
            previous_response=fields.text(body.get("previous_response_id")),
        )

    def _options(self, streams: bool, reasons: bool) -> dict[str, Any]:
        return {"reasoning": {"effort": "medium", "summary": "auto"}} if reasons else {}

    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        usage = fields.mapping(fields.mapping(value.get("response", value)).get("usage"))
        return usage.get("input_tokens"), usage.get("output_tokens")


def _entry(item: dict[str, Any], place: Place) -> Entry:
    kind, call_id = fields.text(item.get("type")), fields.text(item.get("call_id"))
    if "role" in item:
        return Entry("assistant" if item["role"] == "assistant" else "user", text_parts(item.get("content")))
    if kind.endswith("_output") or kind == "mcp_approval_response":
        return Entry("user", [Part("result", call_id, place, value=item.get("output"))])
    # All other items come from the model: calls, reasoning, and references to those that the server has stored.
    if not call_id and kind != "function_call":
        return Entry("assistant", [Part("other", kind, place)])
    name = fields.text(item.get("name"))
    return Entry("assistant", [Part("call", call_id, place, name, input_from(item.get("arguments")))])
