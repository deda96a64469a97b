format: 2
title: The socket is cut after the finish reason
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [endings, truncation]
description: >-
  The connection drops when the call is whole and confirmed, but late content or the usage may be lost. The client may
  fail or finish, and must do one of them.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
  abort: true
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
