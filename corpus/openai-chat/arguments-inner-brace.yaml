format: 2
title: Fragments end at a brace that is not the last
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  The model writes one brace that closes an inner object, and another inside a string. A client that takes either for
  the end closes the call early.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: search, arguments: '{"near":{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: ',"pattern":"a}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: 'b"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: search, input: {near: {city: Paris}, pattern: "a}b"}}
  ending: tool_calls
