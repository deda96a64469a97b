format: 2
title: An argument is an integer of 19 digits
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/earendil-works/pi/issues/8943]
description: >-
  A model can write any number. A client parsed an id beyond 2^53 as a double, so the tool looked up another record,
  again and again.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"order":7340000000'}}]}, finish_reason: null}]}
    # The nearest double ends in 000.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '000000003}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {order: 7340000000000000003}}
  ending: tool_calls
