format: 2
title: DeepSeek calls a tool with empty reasoning
protocol: openai-chat
provider: DeepSeek
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/earendil-works/pi/pull/3656
  - https://github.com/esengine/DeepSeek-Reasonix/pull/8927
description: >-
  The key must come back even when the model thought nothing. Any string will do. Clients that write the key only for
  reasoning that is not empty get a 400.
model: deepseek-v4-flash
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: deepseek-v4-flash}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [deepseek-reasoning-dropped]
