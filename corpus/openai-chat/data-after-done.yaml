format: 2
title: More frames follow [DONE]
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [envelope, framing]
description: >-
  A gateway can add its own accounting and a second [DONE]. A client that ends the turn at each one runs the call
  twice.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
    # The stream was over.
    - data: {choices: [], cost: "0"}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
