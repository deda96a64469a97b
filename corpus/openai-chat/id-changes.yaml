format: 2
title: The id changes within a call
protocol: openai-chat
provider: Poolside
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/poolsideai/pool/issues/9]
description: >-
  Poolside gave a call's later fragments another id. A client that keeps calls by id is left with a named call that
  has no input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    # A new id without a name is the same call.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_9, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_9, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: other-id
    why: The wire does not say which id is the real one.
    tool_calls: [{name: lookup, input: {city: Paris}}]
  - name: rejects-stream
    why: Two ids at one index are ambiguous, and a loud error loses nothing in silence.
    ending: error
