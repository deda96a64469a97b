"""Ollama apart from its stream: requests, and what its clients ask about the server and the model."""

from typing import Any

from llm_conformance.model.requests import Entry, ModelRequest, Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.ollama_chat.chunk import parse_call
from llm_conformance.protocols.ollama_chat.writer import ENVELOPE, assistant_message
from llm_conformance.protocols.requests import Api, input_from, text_parts, tokenization

_VERSION = "0.33.3"
_CONTEXT_LENGTH = 2**17
_MODIFIED_AT = "2026-01-01T00:00:00Z"
_DETAILS = {
    "parent_model": "",
    "format": "gguf",
    "family": "llama",
    "families": ["llama"],
    "parameter_size": "8B",
    "quantization_level": "Q4_K_M",
}


class OllamaApi(Api):
    history_key = "messages"

    def is_turn_path(self, path: str) -> bool:
        return path.endswith("/api/chat")

    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        instructions = []
        history: list[Entry] = []
        for place, message in fields.placed(body, "messages"):
            if role_of(message) == "system" and not history:
                instructions += text_parts(message.get("content"))
            else:
                history.append(_entry(message, place))
        functions = [fields.mapping(tool.get("function")) for tool in fields.mappings(body.get("tools"))]
        return ModelRequest(
            model=fields.text(body.get("model")),
            instructions=instructions,
            history=history,
            tools=[fields.text(function.get("name")) for function in functions],
            streams=body.get("stream") is not False,
        )

    def model(self, name: str) -> dict[str, Any]:
        """Clients look for tools and thinking in `capabilities`, or else in the template, before they ask for them."""
        return {
            "modelfile": f"FROM {name}",
            "parameters": "",
            "template": "{{ .Tools }}{{ range .Messages }}{{ .Thinking }}{{ .Content }}{{ .ToolCalls }}{{ end }}",
            "details": _DETAILS,
            "model_info": {"general.architecture": "llama", "llama.context_length": _CONTEXT_LENGTH},
            "capabilities": ["completion", "tools", "thinking"],
            "modified_at": _MODIFIED_AT,
        }

    def model_list(self, name: str) -> dict[str, Any]:
        listed = {"name": name, "model": name, "modified_at": _MODIFIED_AT, "size": 2**32, "digest": "0" * 64}
        return {"models": [listed | {"details": _DETAILS}]}

    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        return tokenization(tokens)

    def own_side_answer(self, path: str, body: dict[str, Any], model: str) -> dict[str, Any] | None:
        if path.endswith(("/api/tags", "/api/ps")):
            return self.model_list(model)
        if path.endswith("/api/show"):
            return self.model(model)
        if path.endswith("/api/version"):
            return {"version": _VERSION}
        if path.endswith("/api/pull"):
            return {"status": "success"}
        if self.is_turn_path(path) and body.get("model") and not body.get("messages"):  # it only loads the model
            reason = "unload" if body.get("keep_alive") == 0 else "load"
            return ENVELOPE | {"model": model, "message": assistant_message(), "done": True, "done_reason": reason}
        return None

    def client_request(self, first: dict[str, Any], streams: bool, reasons: bool) -> dict[str, Any]:
        request = first | {"stream": streams}
        return request | {"think": True} if reasons else request

    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        return value.get("prompt_eval_count"), value.get("eval_count")


def role_of(message: dict[str, Any]) -> str:
    """Ollama takes a role in any case."""
    return fields.text(message.get("role")).lower()


def _entry(message: dict[str, Any], place: Place) -> Entry:
    if role_of(message) == "tool":
        call_id, name = fields.text(message.get("tool_call_id")), fields.text(message.get("tool_name"))
        return Entry("user", [Part("result", call_id, place, name, message.get("content"))])
    parts = text_parts(message.get("content"))
    for call_place, sent in fields.placed(message, "tool_calls", place):
        call = parse_call(sent)
        parts.append(Part("call", call.id, call_place, call.name, input_from(call.arguments)))
    return Entry("assistant" if role_of(message) == "assistant" else "user", parts)
