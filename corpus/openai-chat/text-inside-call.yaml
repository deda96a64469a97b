format: 2
title: Text comes between the fragments of a call
protocol: openai-chat
provenance: synthetic
sender: guarded
tags: [content, tool-arguments]
sources: [https://github.com/earendil-works/pi/issues/4228, https://github.com/earendil-works/pi/pull/4247]
description: >-
  Text does not close a call. A client that keeps one block open at a time hands over half of the input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # The call is still open.
    - data: {choices: [{index: 0, delta: {content: Checking.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
