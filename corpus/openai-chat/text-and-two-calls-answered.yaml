format: 2
title: Text and two calls, each of which needs its result
protocol: openai-chat
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history]
sources:
  - https://github.com/exoharness/exo/pull/256
  - https://github.com/gptme/gptme/pull/3422
  - https://github.com/agno-agi/agno/issues/5116
description: >-
  Results must come straight after the message that holds their calls, in any order. A message for each call, or a note
  between the results, parts them.
model: gpt-4.1
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-4.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Looking.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Looking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
next: [call-without-result, result-apart, call-id-repeated]
