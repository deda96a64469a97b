format: 2
title: A second call reuses index 0, and its arguments come in fragments
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/unslothai/unsloth/pull/8755]
description: >-
  The fragments have no id, so they belong to the call that opened last at their index. A client sent them to the
  first, and both tools ran with wrong input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_2, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    # This belongs to the second call.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: Two ids at one index are ambiguous, and a loud error loses nothing in silence.
    ending: error
