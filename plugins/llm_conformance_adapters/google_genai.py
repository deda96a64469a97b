"""The Google Gen AI SDK. The view is its events: the chunks of `models.generate_content_stream`.

The scope is `vendor`, since its README offers it for Google's own APIs, and a custom base URL only for a proxy to them.
"""

import ssl
from collections.abc import Iterator

from google import genai
from google.genai import types

from llm_conformance import Event, Reasoning, Request, Text, ToolCall, Usage, adapter, ending

# Shared, since each client would load the CA certificates again: for HTTP (verify) and for WebSockets (ssl).
TLS = dict.fromkeys(["verify", "ssl"], ssl.create_default_context())


@adapter({"gemini": ["tools", "reasoning", "usage"]}, library="google-genai", scope="vendor", view="events")
def stream(request: Request) -> Iterator[Event]:
    options = types.HttpOptions(base_url=request.base_url, client_args=TLS, async_client_args=TLS)
    functions = [types.FunctionDeclaration(name=t.name, parameters_json_schema=t.parameters) for t in request.tools]
    config = types.GenerateContentConfig(tools=[types.Tool(function_declarations=functions)])
    reason: str | None = None
    # Without vertexai=False, the environment can send it looking for cloud credentials.
    with genai.Client(vertexai=False, api_key=request.api_key, http_options=options) as client:
        for chunk in client.models.generate_content_stream(model=request.model, contents=request.prompt, config=config):
            for part in chunk.parts or []:
                yield Reasoning(part.text or "") if part.thought else Text(part.text or "")
                if call := part.function_call:
                    yield ToolCall(call.id, call.name, input=call.args or {})
            if usage := chunk.usage_metadata:
                yield Usage(usage.prompt_token_count, usage.candidates_token_count)
            if chunk.candidates:
                reason = chunk.candidates[0].finish_reason or reason
            if chunk.prompt_feedback:
                reason = chunk.prompt_feedback.block_reason or reason
    yield ending(reason)
