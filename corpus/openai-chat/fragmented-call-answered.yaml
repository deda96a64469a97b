format: 2
title: Only a call's first fragment has its id and name
protocol: openai-chat
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, tool-identity]
sources:
  - https://github.com/continuedev/continue/issues/11645
  - https://github.com/run-llama/multi-agent-concierge/pull/16
description: >-
  The history needs one call, with both. A client that stores what the last fragment said sends a call with no name, or
  a result with no id.
model: gpt-4.1
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-4.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ''}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [nameless-call, result-without-id]
