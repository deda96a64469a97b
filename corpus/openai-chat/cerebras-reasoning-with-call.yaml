format: 2
title: Cerebras streams reasoning, and refuses reasoning_content
protocol: openai-chat
provider: Cerebras
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/Kilo-Org/kilocode/issues/10375
  - https://github.com/anomalyco/opencode/issues/33413
description: >-
  A client that reads both names and always writes reasoning_content gets a 400. Sending reasoning back under the name
  that it came with suits both this server and DeepSeek, and leaving it out suits this one.
model: gpt-oss-120b
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-oss-120b}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: "I need "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning: the weather.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [reasoning-content-refused]
