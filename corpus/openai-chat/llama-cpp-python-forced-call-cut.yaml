format: 2
title: A forced call that the token limit cut still finishes with tool_calls
protocol: openai-chat
provider: llama-cpp-python 0.3.16
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments, endings]
sources: [https://github.com/abetlen/llama-cpp-python/tree/v0.3.16]
description: >-
  When `tool_choice` names a tool, the finish reason is always `tool_calls`. Only the JSON shows the cut, and a client
  that repairs it runs the call with an empty city.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id": "chatcmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "object": "chat.completion.chunk", "created": 1798774184, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": "assistant", "content": null, "function_call": null, "tool_calls": null}}]}'
    - data: '{"id": "chatcmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "object": "chat.completion.chunk", "created": 1798774184, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "{\""}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "type": "function", "function": {"name": "weather", "arguments": "{\""}}]}}]}'
    - data: '{"id": "chatcmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "object": "chat.completion.chunk", "created": 1798774184, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "city"}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "type": "function", "function": {"name": "weather", "arguments": "city"}}]}}]}'
    - data: '{"id": "chatcmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "object": "chat.completion.chunk", "created": 1798774184, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": "\":\""}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "type": "function", "function": {"name": "weather", "arguments": "\":\""}}]}}]}'
    - data: '{"id": "chatcmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "object": "chat.completion.chunk", "created": 1798774184, "model": "smollm2", "choices": [{"index": 0, "finish_reason": null, "logprobs": null, "delta": {"role": null, "content": null, "function_call": {"name": "weather", "arguments": ""}, "tool_calls": [{"index": 0, "id": "call__0_weather_cmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "type": "function", "function": {"name": "weather", "arguments": ""}}]}}]}'
    # The arguments have got as far as {"city":"
    - data: '{"id": "chatcmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca", "object": "chat.completion.chunk", "created": 1798774184, "model": "smollm2", "choices": [{"index": 0, "finish_reason": "tool_calls", "logprobs": null, "delta": {"role": null, "content": null, "function_call": null, "tool_calls": null}}]}'
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call__0_weather_cmpl-190c8464-fac2-4d6f-b6de-07ec27a115ca, name: weather}
  ending: tool_calls
