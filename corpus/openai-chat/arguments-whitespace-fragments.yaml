format: 2
title: Fragments inside a string are only spaces
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  A model's token can be all spaces, and inside a value they are part of it. A client that trims fragments, or skips
  blank ones, changes the input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"New'}}]}, finish_reason: null}]}
    # Only a space.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: " "}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: York}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: ' City"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: New York City}}
  ending: tool_calls
