"""The adapter that `pytest --adapter=mypkg` runs. Copy it, and put your own client in it.

It translates what the client yields and repairs nothing. An exception needs no handling: it counts as a `Failure`.
"""

from collections.abc import Iterator

from llm_conformance import Event, Reasoning, Request, Text, ToolAborted, ToolCall, Usage, adapter, ending
from mypkg.client import Client, Delta, Reply


@adapter({"openai-chat": ["tools", "reasoning", "usage"]}, library="mypkg", view="events")
def stream(request: Request) -> Iterator[Event]:
    client = Client(base_url=request.base_url, api_key=request.api_key)
    tools = [{"name": tool.name, "parameters": tool.parameters} for tool in request.tools]
    for item in client.stream(request.model, request.prompt, tools):
        match item:
            case Delta("text", text):
                yield Text(text)
            case Delta("reasoning", text):
                yield Reasoning(text)
            case Reply(finish_reason, calls, usage):
                for call in calls:
                    if call.arguments is None:
                        yield ToolAborted(call.id)
                    else:
                        yield ToolCall(call.id, call.name, input=call.arguments)
                if usage:
                    yield Usage(usage.get("prompt_tokens"), usage.get("completion_tokens"))
                yield ending(finish_reason)
