format: 2
title: Kimi reasons, then calls a tool
protocol: openai-chat
provider: Moonshot
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/Lapis0x0/obsidian-yolo/pull/243
  - https://github.com/bytedance/deer-flow/issues/3043
description: >-
  Moonshot has DeepSeek's rule. A client that sends reasoning back only for a list of model names misses it.
model: kimi-k2-thinking
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: kimi-k2-thinking}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: "I need "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: the weather.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: "lookup:0", type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: "lookup:0", name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [kimi-reasoning-dropped, reasoning-changed]
