format: 2
title: An error frame interrupts a call
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [errors, truncation]
sources: [https://github.com/sashabaranov/go-openai/pull/396]
description: >-
  OpenAI reports an outage as data, and one can begin inside a call. A client that closes its open calls on the way out
  hands over half a value. One that forgets them leaves an announced call hanging.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    - data: '{"error":{"message":"The model is overloaded.","type":"server_error","param":null,"code":null}}'
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: error
  error: The model is overloaded.
