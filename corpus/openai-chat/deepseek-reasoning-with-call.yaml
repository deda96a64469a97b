format: 2
title: DeepSeek reasons, then calls a tool
protocol: openai-chat
provider: DeepSeek
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/earendil-works/pi/issues/3636
  - https://github.com/earendil-works/pi/pull/3656
  - https://github.com/maximhq/bifrost/issues/7213
description: >-
  In thinking mode, the message that holds the calls needs its reasoning_content in every later request. A client that
  rebuilds it from content and tool_calls gets a 400. The last source reports that DeepSeek accepted such a request in
  September 2026.
model: deepseek-v4-pro
modes: [loop, follow-up]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: deepseek-v4-pro}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: "I need "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: the weather.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [deepseek-reasoning-dropped, reasoning-changed]
