format: 2
title: A malformed call beside a whole one needs a result, or no place in the history
protocol: openai-chat
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, tool-arguments]
sources:
  - https://github.com/langgenius/dify-official-plugins/issues/2352
description: >-
  A client that keeps unparsable calls on a side list may send them and never answer them. Leaving the call out is
  right, and so is answering it with an error.
model: gpt-4.1
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-4.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city": Rome}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: call_2, name: lookup}
  ending: tool_calls
next: [call-without-result]
