format: 2
title: The inputs of two calls arrive under one index and one id
protocol: openai-chat
provider: unnamed Gemini gateway
provenance: reconstructed
sender: compatible
tags: [tool-arguments, tool-identity]
sources: [https://github.com/dyedd/lens/issues/49]
description: >-
  A gateway for Gemini sent the arguments of a second call as more of the first, so the joined text did not parse. A
  client that takes the second object for a resend, or ignores it, loses a call in silence.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # This belongs to a call that never opens.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
