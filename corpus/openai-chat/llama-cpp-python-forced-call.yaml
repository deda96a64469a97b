format: 2
title: Every fragment repeats the id and the name, and comes again as function_call
protocol: openai-chat
provider: llama-cpp-python 0.3.16
provenance: recorded
sender: compatible
tags: [tool-identity, tool-arguments]
sources: [https://github.com/abetlen/llama-cpp-python/tree/v0.3.16]
description: >-
  `tool_choice` named the tool. A client that joins every string gets the name and the id six times over, and one that
  reads both forms gets two calls.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": "assistant", "content": null, "function_call": null, "tool_calls": null}}]}'
    # Each fragment is here twice.
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "{\""}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c", "type": "function", "function": {"name": "weather", "arguments": "{\""}}]}}]}'
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "city"}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c", "type": "function", "function": {"name": "weather", "arguments": "city"}}]}}]}'
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "\":\""}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c", "type": "function", "function": {"name": "weather", "arguments": "\":\""}}]}}]}'
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "Paris"}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c", "type": "function", "function": {"name": "weather", "arguments": "Paris"}}]}}]}'
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "\"}"}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c", "type": "function", "function": {"name": "weather", "arguments": "\"}"}}]}}]}'
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": ""}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c", "type": "function", "function": {"name": "weather", "arguments": ""}}]}}]}'
    - data: '{"id": "chatcmpl-ab402d81-0467-48be-8830-b9d30aea875c", "object": "chat.completion.chunk", "created": 1798774183, "model": "smollm2", "choices": [{"index": 0, "finish_reason": "tool_calls", "logprobs": null, "delta": {"role": null, "content": null, "function_call": null, "tool_calls": null}}]}'
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call__0_weather_cmpl-ab402d81-0467-48be-8830-b9d30aea875c, name: weather, input: {city: Paris}}
  ending: tool_calls
