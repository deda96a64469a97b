format: 2
title: A whole reply has its call both in tool_calls and as function_call
protocol: openai-chat
provider: llama-cpp-python 0.3.16
provenance: recorded
sender: compatible
tags: [tool-identity]
sources: [https://github.com/abetlen/llama-cpp-python/tree/v0.3.16]
description: >-
  `tool_choice` named the tool. A client that reads both forms runs the call twice.
wire:
  streamed: false
  headers: {content-type: application/json}
  frames:
    - data: '{"id":"chatcmpl-ea8663fc-5f10-40a0-a4be-39bea730a0c3","object":"chat.completion","created":1798774185,"model":"smollm2","choices":[{"index":0,"message":{"content":null,"tool_calls":[{"id":"call__0_weather_cmpl-ea8663fc-5f10-40a0-a4be-39bea730a0c3","type":"function","function":{"name":"weather","arguments":"{\"city\":\"Paris\"}"}}],"role":"assistant","function_call":{"name":"weather","arguments":"{\"city\":\"Paris\"}"}},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":52,"completion_tokens":5,"total_tokens":57}}'
expect:
  tool_calls:
    - {id: call__0_weather_cmpl-ea8663fc-5f10-40a0-a4be-39bea730a0c3, name: weather, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 52, output_tokens: 5}
