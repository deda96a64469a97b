format: 2
title: The indexes of two calls have a gap
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [tool-identity]
description: >-
  The index is a key, not a position. A client that fills the gap invents a call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # There is no call 1.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 2, id: call_2, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 2, function: {arguments: '"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: OpenAI leaves no gaps, and a loud error loses nothing in silence.
    ending: error
