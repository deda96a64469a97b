format: 2
title: OpenRouter sends two blocks of encrypted reasoning
protocol: openai-chat
provider: OpenRouter
provenance: synthetic
sender: compatible
tags: [history, reasoning]
sources:
  - https://openrouter.ai/docs/use-cases/reasoning-tokens
description: >-
  OpenRouter asks for the blocks back in their order. A client that keeps only the last delta's list loses the first,
  and the model has to think again.
model: openai/gpt-5.1
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: openai/gpt-5.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_details: [{type: reasoning.encrypted, id: rs_1, data: ZW5jLW9uZQ==, format: openai-responses-v1, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.encrypted, id: rs_2, data: ZW5jLXR3bw==, format: openai-responses-v1, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [details-dropped]
