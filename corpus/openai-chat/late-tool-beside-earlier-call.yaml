format: 2
title: One call comes before the finish reason and another after it
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  A client that closes calls twice must add the late one to the earlier one, not replace it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    # The second call is late.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
