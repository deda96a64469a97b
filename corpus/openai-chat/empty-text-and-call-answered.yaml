format: 2
title: A call comes with empty text
protocol: openai-chat
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history]
sources:
  - https://github.com/diegosouzapw/OmniRoute/issues/2893
description: >-
  A filter for empty messages may remove the model's turn and leave its result. The source has the error, but not this
  trigger.
model: gpt-4.1
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-4.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [result-without-call]
