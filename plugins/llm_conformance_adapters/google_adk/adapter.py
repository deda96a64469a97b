"""Google's ADK. The view is the loop of `Runner.run_async`: the first whole response, and the tools that really ran.

It has classes of its own for four protocols, and leaves the rest to LiteLLM, which has its own adapter. It can do every
mode. Its Chat class does not claim to read reasoning, and only Gemini has server tools. A session keeps the history.

The scope is the default on OpenAI's protocols, whose classes are documented for compatible servers. The others name
only their own provider. It claims no provider's own fields on Chat.
"""

import asyncio
import contextlib
import json
import ssl
from collections.abc import AsyncIterator, Iterator
from typing import Any

import anthropic.resources  # the client would import these during the first replay
import openai
from google import genai
from google.adk import Agent
from google.adk.agents.run_config import RunConfig, StreamingMode  # type: ignore[attr-defined]
from google.adk.code_executors import BuiltInCodeExecutor
from google.adk.events import Event as AdkEvent
from google.adk.integrations.openai import OpenAILlm, OpenAIResponsesLlm
from google.adk.models import BaseLlm, Gemini
from google.adk.models.anthropic_llm import AnthropicLlm
from google.adk.runners import InMemoryRunner
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.google_search_tool import GoogleSearchTool
from google.adk.tools.tool_context import ToolContext
from google.genai import types

from llm_conformance import (
    Cancelled,
    Event,
    Failure,
    Finish,
    FollowUp,
    Reasoning,
    Request,
    Text,
    Tool,
    ToolAborted,
    ToolCall,
    Usage,
    adapter,
    ending,
)
from llm_conformance_adapters.application import MAX_STEPS, skip_extensions_to_chat

COMMON = ["tools", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"]
# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP = openai.DefaultAsyncHttpxClient(verify=TLS)


@adapter(
    {
        "openai-chat": COMMON,
        "openai-responses": [*COMMON, "reasoning"],
        "anthropic-messages": [*COMMON, "reasoning"],
        "gemini": [*COMMON, "reasoning", "server-tools"],
    },
    library="google-adk",
    scope=dict.fromkeys(["anthropic-messages", "gemini"], "vendor"),
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    skip_extensions_to_chat(request)
    async with InMemoryRunner(_agent(request)) as runner:
        await runner.session_service.create_session(app_name=runner.app_name, user_id="user", session_id="chat")
        await _send(runner, request.prompt, request)
        if request.mode == "follow-up":
            yield FollowUp()
            await _send(runner, request.follow_up, request)


async def _send(runner: InMemoryRunner, prompt: str, request: Request) -> None:
    """Takes a run to its end where the mode asks for that, and else through the tools of its first response."""
    streaming = StreamingMode.NONE if request.mode == "non-streamed" else StreamingMode.SSE
    abort = asyncio.Event()
    run = runner.run_async(
        user_id="user",
        session_id="chat",
        new_message=types.UserContent(prompt),
        run_config=RunConfig(streaming_mode=streaming, max_llm_calls=MAX_STEPS),
        abort_signal=abort,
    )
    is_one_turn = request.mode not in ("loop", "follow-up", "cancel")
    end: Finish | Failure = Finish("other")
    async with contextlib.aclosing(run):
        async for event in run:
            if event.partial:
                if request.mode in ("live", "cancel") and (text := _text(event)):
                    request.emit(Text(text))
                    if request.mode == "cancel":
                        abort.set()
                        request.emit(Cancelled())
            elif results := event.get_function_responses():
                for result in results:
                    if "result" not in (result.response or {}):
                        request.emit(ToolAborted(result.id))
                if is_one_turn:
                    break
            else:
                for translated in _response_events(event, with_text=request.mode not in ("live", "cancel")):
                    request.emit(translated)
                end = _ending(event)
    request.emit(end)


def _parts(event: AdkEvent) -> list[types.Part]:
    return (event.content.parts or []) if event.content else []


def _text(event: AdkEvent) -> str:
    """A part has no field for a refusal, so the library labels its text. The label is not the model's."""
    return "".join((part.text or "").removeprefix("OpenAI refusal: ") for part in _parts(event) if not part.thought)


def _response_events(event: AdkEvent, with_text: bool) -> Iterator[Event]:
    yield from (Reasoning(part.text or "") for part in _parts(event) if part.thought)
    if with_text:
        yield Text(_text(event))
    if usage := event.usage_metadata:
        thoughts, answer = usage.thoughts_token_count, usage.candidates_token_count  # it counts them apart
        output = thoughts + (answer or 0) if thoughts else answer
        yield Usage(usage.prompt_token_count, output, usage.cached_content_token_count, thoughts)


def _ending(event: AdkEvent) -> Finish | Failure:
    """It sets `error_code` for the token limit and for a filter too, which are told apart by their names."""
    end = ending(event.finish_reason or event.error_code)
    if event.error_code and end not in (Finish("length"), Finish("content_filter")):
        return Failure(f"{event.error_code}: {event.error_message}")
    return end


def _agent(request: Request) -> Agent:
    tools: list[Any] = [_EchoTool(tool, request) for tool in request.tools if tool.kind == "function"]
    server_tools = [tool.name for tool in request.tools if tool.kind == "server"]
    if "web_search" in server_tools:
        tools.append(GoogleSearchTool())
    executor = BuiltInCodeExecutor() if "code_execution" in server_tools else None
    return Agent(name="assistant", model=_model(request), tools=tools, code_executor=executor)


def _model(request: Request) -> BaseLlm:
    retries = 2 if request.mode == "live" else 0
    sdk: dict[str, Any] = {"base_url": request.base_url, "api_key": request.api_key, "http_client": HTTP}
    match request.protocol:
        case "openai-chat":
            return OpenAILlm(model=request.model, client=openai.AsyncOpenAI(**sdk, max_retries=retries))
        case "openai-responses":
            return OpenAIResponsesLlm(model=request.model, client=openai.AsyncOpenAI(**sdk, max_retries=retries))
        case "anthropic-messages":
            return AnthropicLlm(model=request.model, client=anthropic.AsyncAnthropic(**sdk, max_retries=retries))
    tls = {"verify": TLS, "ssl": TLS}
    options = types.HttpOptions(
        base_url=request.base_url,
        retry_options=types.HttpRetryOptions(initial_delay=0, jitter=0) if retries else None,
        client_args=tls,
        async_client_args=tls,
    )
    # Without vertexai=False, the environment can send it looking for cloud credentials.
    client = genai.Client(vertexai=False, api_key=request.api_key, http_options=options)
    return Gemini(model=request.model, client=client)


class _EchoTool(BaseTool):
    def __init__(self, tool: Tool, request: Request) -> None:
        super().__init__(name=tool.name, description=tool.name)
        self.parameters = tool.parameters
        self.request = request

    def _get_declaration(self) -> types.FunctionDeclaration:
        return types.FunctionDeclaration(name=self.name, parameters_json_schema=self.parameters)

    async def run_async(self, *, args: dict[str, Any], tool_context: ToolContext) -> dict[str, Any]:
        self.request.emit(ToolCall(tool_context.function_call_id, self.name, input=args))
        return {"result": json.dumps(args)}
