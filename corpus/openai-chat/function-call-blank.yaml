format: 2
title: A blank function_call comes beside a real call
protocol: openai-chat
provider: WorkBuddy
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/CangShui/workbuddy-gateway/pull/3]
description: >-
  WorkBuddy put an empty stub of the older form on the last chunk of a turn with a call. A client that tests for the key
  invents a nameless call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # The stub is no call.
    - data: {choices: [{index: 0, delta: {function_call: {name: "", arguments: ""}}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
