"""LlamaIndex. The view is the loop of `FunctionAgent.run`: the first response, and the tools that really ran.

On every protocol, streamed text is the deltas of the `AgentStream` events, as its docs show, and reasoning comes from
the response. So the text of a streamed response is not judged, and it can be worse: on Mistral it repeats itself, and
on Responses it is empty after the token limit. `findings.toml` states both. A response has no finish reason, so a run
that returns says `stop`, and the agent's events have no usage but the provider's raw chunk.

It can do every mode, with a memory for the history. A run that raises gets no follow-up. Its Gemini class does not
support a server tool beside functions.

The scope is the default on Chat, where `OpenAILike` is documented for any compatible server. The other classes used
here name only their own provider, and most refuse a model that they do not know. `OpenAILikeResponses` is not judged,
and the packages for other Chat providers are not installed.
"""

import contextlib
import os
import ssl
import warnings
from collections.abc import AsyncIterator
from typing import Any

import anthropic.resources  # noqa: F401 (the client would import these during the first replay)
import boto3  # type: ignore[import-untyped]
import mistralai.client.chat  # noqa: F401 (likewise)
import openai
import pydantic
import pytest
from botocore.config import Config  # type: ignore[import-untyped]
from llama_index.core.agent.workflow import AgentOutput, AgentStream, FunctionAgent, ToolCallResult
from llama_index.core.base.llms.types import TextBlock, ThinkingBlock
from llama_index.core.memory import ChatMemoryBuffer
from llama_index.core.tools import FunctionTool
from llama_index.core.utils import get_tokenizer
from llama_index.llms.anthropic import Anthropic
from llama_index.llms.bedrock_converse import BedrockConverse  # type: ignore[import-untyped]
from llama_index.llms.google_genai import GoogleGenAI
from llama_index.llms.mistralai import MistralAI  # type: ignore[import-untyped]
from llama_index.llms.ollama import Ollama  # type: ignore[import-untyped]
from llama_index.llms.openai import OpenAI, OpenAIResponses
from llama_index.llms.openai_like import OpenAILike  # type: ignore[import-untyped]
from workflows.errors import WorkflowCancelledByUser

from llm_conformance import Cancelled, Event, Finish, FollowUp, Reasoning, Request, Text, Tool, ToolAborted, adapter
from llm_conformance_adapters.application import MAX_STEPS, run_tool, skip_extensions_to_chat
from llm_conformance_adapters.openai_shapes import responses_tool

os.environ["MISTRAL_SDK_TELEMETRY"] = "false"  # read at each request
os.environ["GOOGLE_GENAI_USE_VERTEXAI"] = "false"  # or it looks for cloud credentials

FEATURES = ["tools", "reasoning", "loop", "follow-up", "live", "cancel", "non-streamed"]
VENDORS_ONLY = ["openai-responses", "mistral-chat", "anthropic-messages", "gemini", "bedrock-converse", "ollama-chat"]
# For the cases that name no model.
MODELS = {
    "openai-responses": "gpt-5.4",
    "anthropic-messages": "claude-sonnet-4-6",
    "mistral-chat": "magistral-medium-latest",
    "bedrock-converse": "us.anthropic.claude-sonnet-4-6",
}
ANTHROPIC_TOOLS = {"web_search": "web_search_20250305", "code_execution": "code_execution_20250825"}
# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP, ASYNC_HTTP = openai.DefaultHttpxClient(verify=TLS), openai.DefaultAsyncHttpxClient(verify=TLS)
# With keys of its own, it looks for no credentials.
AWS_KEYS: dict[str, Any] = {"aws_access_key_id": "dummy", "aws_secret_access_key": "dummy", "region_name": "us-east-1"}
AWS = boto3.Session(**AWS_KEYS)

get_tokenizer()  # loads the one in its wheel now, outside the time limit


@adapter(
    dict.fromkeys(["openai-chat", *VENDORS_ONLY], FEATURES)
    | dict.fromkeys(["openai-responses", "anthropic-messages"], (*FEATURES, "server-tools")),
    library="llama-index-core",
    scope=dict.fromkeys(VENDORS_ONLY, "vendor"),
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    skip_extensions_to_chat(request)
    # Its own code causes thousands of these. The filter is set here because pytest resets it for each test.
    warnings.filterwarnings("ignore", category=pydantic.PydanticDeprecationWarning)
    tools: list[Any] = [_tool(tool, request) for tool in request.tools if tool.kind == "function"]
    if request.provider and not _knows_the_model(request):
        pytest.skip(f"the library does not know {request.model} as a model that calls tools")
    model = _model(request)
    memory = ChatMemoryBuffer.from_defaults(llm=model)
    agent = FunctionAgent(llm=model, tools=tools, streaming=request.mode != "non-streamed")
    with contextlib.suppress(WorkflowCancelledByUser):
        await _run(agent, memory, request.prompt, request)
        yield Finish("stop")
    if request.mode == "follow-up":
        yield FollowUp()
        await _run(agent, memory, request.follow_up, request)


async def _run(agent: FunctionAgent, memory: ChatMemoryBuffer, prompt: str, request: Request) -> None:
    handler = agent.run(user_msg=prompt, memory=memory, max_iterations=MAX_STEPS)
    async for event in handler.stream_events():
        if isinstance(event, AgentStream) and event.delta:
            request.emit(Text(event.delta))
            if request.mode == "cancel":
                await handler.cancel_run()
                request.emit(Cancelled())
        elif isinstance(event, AgentOutput):
            # Block by block, since `content` puts line breaks between them.
            for block in event.response.blocks:
                if isinstance(block, ThinkingBlock):
                    request.emit(Reasoning(block.content or ""))
                elif isinstance(block, TextBlock) and request.mode == "non-streamed":
                    request.emit(Text(block.text))
        elif isinstance(event, ToolCallResult) and event.tool_output.is_error:
            request.emit(ToolAborted(event.tool_id))
    await handler


def _model(request: Request) -> Any:
    common: dict[str, Any] = {
        "model": request.model if request.provider else MODELS.get(request.protocol, request.model),
        "api_key": request.api_key,
        "max_retries": 2 if request.mode == "live" else 0,
    }
    server_tools = [tool for tool in request.tools if tool.kind == "server"]
    match request.protocol:
        case "mistral-chat":
            return MistralAI(**common, endpoint=request.base_url)
        case "anthropic-messages":
            offered = [{"type": ANTHROPIC_TOOLS[tool.name], "name": tool.name} for tool in server_tools]
            return Anthropic(**common, base_url=request.base_url, tools=offered or None)
        case "ollama-chat":
            return Ollama(request.model, request.base_url, context_window=100_000)
        case "bedrock-converse":
            config = Config(retries={"max_attempts": common["max_retries"]})
            client = AWS.client("bedrock-runtime", endpoint_url=request.base_url, config=config)
            return BedrockConverse(common["model"], **AWS_KEYS, client=client, max_retries=1)  # it counts attempts
        case "gemini":
            tls = {"verify": TLS, "ssl": TLS}
            options: Any = {"base_url": request.base_url, "client_args": tls, "async_client_args": tls}
            # With both sizes given, it does not ask the server for them.
            return GoogleGenAI(**common, http_options=options, max_tokens=1024, context_window=100_000)
    common |= {"api_base": request.base_url, "http_client": HTTP, "async_http_client": ASYNC_HTTP}
    if request.protocol == "openai-responses":
        return OpenAIResponses(**common, built_in_tools=[responses_tool(tool) for tool in server_tools] or None)
    if request.provider == "openai":
        return OpenAI(**common)
    return OpenAILike(**common, is_chat_model=True, is_function_calling_model=True, context_window=100_000)


def _knows_the_model(request: Request) -> bool:
    try:
        return bool(_model(request).metadata.is_function_calling_model)
    except ValueError:
        return False


def _tool(tool: Tool, request: Request) -> FunctionTool:
    async def run(**arguments: Any) -> str:
        return run_tool(request, tool.name, arguments)

    # The schema is only shown to the model. Nothing is validated against it.
    keys = enumerate(tool.parameters["properties"])
    fields: dict[str, Any] = {f"key_{number}": (str, pydantic.Field("", alias=key)) for number, key in keys}
    return FunctionTool.from_defaults(
        async_fn=run,
        name=tool.name,
        description=tool.name,
        fn_schema=pydantic.create_model("Input", **fields),
        return_direct=request.mode not in ("loop", "follow-up", "cancel"),  # ends the run after the first tools
    )
