format: 2
title: GLM reasons, then calls a tool
protocol: openai-chat
provider: Z.ai
provenance: synthetic
sender: compatible
tags: [history, reasoning]
sources:
  - https://docs.z.ai/guides/capabilities/thinking-mode
description: >-
  Z.ai asks for the reasoning back with the tool's result. Nothing fails without it, but the model loses its train of
  thought.
model: glm-4.7
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: glm-4.7}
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
next: [glm-reasoning-dropped, reasoning-changed]
