"""any-llm. The view is its events: the chunks of `completion`, and the events of `responses`.

It leaves joining a call's fragments to its caller, and builds no message from chunks. So it can do `loop` and
`follow-up` only on Responses, whose last event holds the output to send back. Closing a stream cancels. Its unified
exceptions are on, since it warns that the providers' own are deprecated. Ollama's SDK gives it no usage details.

The scope is the default on Chat, where `create_openai_compatible` is documented for any server. A Chat provider that it
knows by name gets that class. Gemini's speaks another protocol, so the cases of its compatible endpoint are skipped.
The other classes name only their own provider.
"""

import os
import ssl
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any

import boto3  # type: ignore[import-untyped]
import pytest
from any_llm import AnyLLM
from botocore.config import Config  # type: ignore[import-untyped]

from llm_conformance import Event, Request, adapter
from llm_conformance_adapters.application import Events, converse
from llm_conformance_adapters.openai_shapes import (
    RESPONSES_TOOL_FEATURES,
    Json,
    chat_tool,
    chunk_events,
    completion_events,
    response_events,
    responses_stream_events,
    responses_tools,
)

os.environ["MISTRAL_SDK_TELEMETRY"] = "false"  # read at each request

FEATURES = ["tools", "reasoning", "usage", "usage-details", "live", "cancel", "non-streamed"]
PROVIDERS = {
    "openai-responses": "openai",
    "mistral-chat": "mistral",
    "anthropic-messages": "anthropic",
    "gemini": "gemini",
    "bedrock-converse": "bedrock",
    "ollama-chat": "ollama",
}
CHAT_PROVIDERS = {
    **{name: name for name in ("dashscope", "databricks", "deepseek", "minimax", "moonshot", "openai", "openrouter")},
    "z-ai": "zai",
}
NOT_INSTALLED = ("cerebras", "groq")
# Shared, since each client would load the CA certificates again.
TLS = ssl.create_default_context()
# With keys of its own, it looks for no credentials.
AWS = boto3.Session(aws_access_key_id="dummy", aws_secret_access_key="dummy", region_name="us-east-1")

for name in (*PROVIDERS.values(), *CHAT_PROVIDERS.values()):
    AnyLLM.get_provider_class(name)  # imports its SDK now, outside the time limit


@adapter(
    dict.fromkeys(["openai-chat", *PROVIDERS], FEATURES)
    | {"openai-responses": [*FEATURES, *RESPONSES_TOOL_FEATURES, "loop", "follow-up"]}
    | {"ollama-chat": [feature for feature in FEATURES if feature != "usage-details"]},
    library="any-llm-sdk",
    scope=dict.fromkeys(PROVIDERS, "vendor"),
    view="events",
)
def stream(request: Request) -> Iterator[Event]:
    take_turn = _responses if request.protocol == "openai-responses" else _completion
    return converse(request, partial(take_turn, request, _provider(request)))


def _provider(request: Request) -> AnyLLM:
    settings: Json = {"api_base": request.base_url, "api_key": request.api_key, "unified_exceptions": True}
    retries = 2 if request.mode == "live" else 0
    match request.protocol:
        case "openai-chat" | "openai-responses" | "anthropic-messages":
            settings["max_retries"] = retries
        case "gemini":
            tls = {"verify": TLS, "ssl": TLS}
            options = {"client_args": tls, "async_client_args": tls}
            settings |= {"max_retries": retries, "vertexai": False, "http_options": options}
        case "bedrock-converse":
            config = Config(retries={"max_attempts": retries})
            settings["client"] = AWS.client("bedrock-runtime", endpoint_url=request.base_url, config=config)
        case "ollama-chat":
            settings["verify"] = TLS
    if request.protocol != "openai-chat":
        return AnyLLM.create(PROVIDERS[request.protocol], **settings)
    if request.provider == "gemini":
        pytest.skip("a user would pick the provider gemini, which speaks Gemini's own protocol")
    if request.provider in NOT_INSTALLED:
        pytest.skip(f"a user would pick the provider {request.provider}, whose SDK is not installed")
    if request.provider in CHAT_PROVIDERS:
        return AnyLLM.create(CHAT_PROVIDERS[request.provider], **settings)
    return AnyLLM.create_openai_compatible("replay", **settings)


def _completion(request: Request, provider: AnyLLM, history: list[Any]) -> Events:
    tools = [chat_tool(tool) for tool in request.tools]
    # Where the protocol has no refusal text, it puts a notice of its own in that field. That is no part of the answer.
    notice = {"choices": {"__all__": {"delta": {"refusal"}, "message": {"refusal"}}}}
    fields = partial(_fields, exclude=None if request.protocol == "openai-chat" else notice)
    if request.mode == "non-streamed":
        yield from completion_events(fields(provider.completion(request.model, history, tools=tools)))
        return
    options = {"include_usage": True} if request.protocol == "openai-chat" else None
    chunks: Any = provider.completion(request.model, history, tools=tools, stream=True, stream_options=options)
    with closing(chunks):
        yield from chunk_events(map(fields, chunks))


def _responses(request: Request, provider: AnyLLM, history: list[Any]) -> Events:
    is_streamed = request.mode != "non-streamed"
    reply: Any = provider.responses(request.model, history, tools=responses_tools(request.tools), stream=is_streamed)
    if not is_streamed:
        yield from response_events(_fields(reply))
        return
    is_conversation = request.mode in ("loop", "follow-up")
    with closing(reply):
        yield from responses_stream_events(map(_fields, reply), history if is_conversation else None)


def _fields(model: Any, exclude: Any = None) -> Json:
    fields: Json = model.model_dump(mode="json", by_alias=True, exclude=exclude, exclude_unset=True, warnings=False)
    return fields
