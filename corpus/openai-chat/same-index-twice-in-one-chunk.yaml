format: 2
title: One chunk holds two entries for the same call
protocol: openai-chat
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [tool-identity, tool-arguments]
sources: [https://github.com/openai/openai-python/issues/3203]
description: >-
  With speculative decoding, vLLM can put the opening entry and the first fragment in one list. A client stored them
  as two calls, and the arguments no longer parsed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Both entries have index 0.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup}}, {index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
