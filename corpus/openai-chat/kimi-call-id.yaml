format: 2
title: A call's id has a dot and a colon, and the model reads it
protocol: openai-chat
provider: SGLang
provenance: reconstructed
sender: compatible
tags: [history, tool-identity]
sources:
  - https://github.com/sgl-project/sglang/pull/9606
  - https://github.com/MoonshotAI/kimi-code/pull/2503
description: >-
  Kimi K2's prompt holds the ids of earlier calls. If a client cleans them to suit another provider, the model answers
  with an empty turn or with broken calls.
model: moonshotai/Kimi-K2-Instruct
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: moonshotai/Kimi-K2-Instruct}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: "functions.lookup:0", type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: "functions.lookup:0", name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [call-id-changed]
