"""The Anthropic SDK. The view is the final result of its stream helper: `messages.stream().get_final_message()`.

The scope is `vendor`, since its README offers it for the Claude API alone.
"""

from collections.abc import Iterator

import anthropic
import anthropic.resources  # the client would import these during the first replay

from llm_conformance import Event, Reasoning, Request, Text, ToolCall, Usage, adapter, ending

HTTP = anthropic.DefaultHttpxClient()  # shared, since a new one loads the CA certificates again


@adapter({"anthropic-messages": ["tools", "reasoning", "usage"]}, library="anthropic", scope="vendor", view="result")
def stream(request: Request) -> Iterator[Event]:
    client = anthropic.Anthropic(base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=0)
    with client.messages.stream(
        model=request.model,
        max_tokens=1024,
        messages=[{"role": "user", "content": request.prompt}],
        tools=[{"name": tool.name, "input_schema": tool.parameters} for tool in request.tools],
    ) as events:
        message = events.get_final_message()
    for block in message.content:
        if block.type == "text":
            yield Text(block.text)
        elif block.type == "thinking":
            yield Reasoning(block.thinking)
        elif block.type == "tool_use":
            yield ToolCall(block.id, block.name, input=block.input)
    if message.usage:
        yield Usage(message.usage.input_tokens, message.usage.output_tokens)
    yield ending(message.stop_reason)
