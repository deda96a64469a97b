format: 2
title: Every fragment repeats the id and the name
protocol: openai-chat
provider: Fireworks
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources:
  - https://github.com/NousResearch/hermes-agent/issues/8089
  - https://github.com/NousResearch/hermes-agent/pull/12230
  - https://github.com/simonw/llm/blob/f3f4f29c6e5e623c3776cbf6455dda2345638214/tests/cassettes/test_tools_streaming/test_tools_streaming_variant_a.yaml
description: >-
  Fireworks and NVIDIA NIM send the whole name each time, and a model behind OpenRouter repeats the id with it. A client
  joined every string, and called lookuplookup. One that opens a call at each id makes several.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    # The same id and name again.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
