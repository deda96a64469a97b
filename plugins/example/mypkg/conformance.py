"""The adapter that `pytest --adapter=mypkg` runs. Copy it, and put your own client in it.

It translates what the client yields and repairs nothing. An exception needs no handling: it counts as a `Failure`.
"""

import json
from collections.abc import Generator, Iterator

from llm_conformance import Event, FollowUp, Reasoning, Request, Text, ToolAborted, ToolCall, Usage, adapter, ending
from mypkg.client import Client, Delta, Json, Reply

FEATURES = ["tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "non-streamed"]


@adapter({"openai-chat": FEATURES}, library="mypkg", view="events")
def stream(request: Request) -> Iterator[Event]:
    history: list[Json] = [{"role": "user", "content": request.prompt}]
    has_results = yield from take_turn(request, history)
    # The rest is only for the modes `loop` and `follow-up`.
    if has_results and request.mode in ("loop", "follow-up"):
        yield from take_turn(request, history)
    if request.mode == "follow-up":
        yield FollowUp()
        history.append({"role": "user", "content": request.follow_up})
        yield from take_turn(request, history)


def take_turn(request: Request, history: list[Json]) -> Generator[Event, None, bool]:
    """Takes one turn, and adds it to the history as an application would. True if it added results too."""
    client = Client(base_url=request.base_url, api_key=request.api_key)
    tools = [{"name": tool.name, "parameters": tool.parameters} for tool in request.tools]
    results = []
    ask = client.complete if request.mode == "non-streamed" else client.stream
    for item in ask(request.model, history, tools):
        match item:
            case Delta("text", text):
                yield Text(text)
            case Delta("reasoning", text):
                yield Reasoning(text)
            case Reply(finish_reason, calls, usage, messages):
                for call in calls:
                    if call.arguments is None:
                        yield ToolAborted(call.id)
                    else:
                        yield ToolCall(call.id, call.name, input=call.arguments)
                        results.append(call.result(json.dumps(call.arguments)))  # each tool returns its own input
                history += [*messages, *results]
                if usage:
                    yield usage_event(usage)
                yield ending(finish_reason)
    return bool(results)


def usage_event(usage: Json) -> Usage:
    """OpenAI's totals include their details, as the suite's do, so there is nothing to convert."""
    return Usage(
        usage.get("prompt_tokens"),
        usage.get("completion_tokens"),
        cached_tokens=(usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
        reasoning_tokens=(usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
    )
