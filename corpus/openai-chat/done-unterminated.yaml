format: 2
title: No blank line follows [DONE]
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [framing, endings]
sources:
  - https://github.com/darshi1337/apogee/pull/139
  - https://github.com/openai/openai-node/pull/2726
description: >-
  One report, with no capture, says that llama.cpp ends its body like this. The standard discards that last event, so a
  client that hands over calls only at [DONE] never gets there. OpenAI's Node SDK was changed to read such an event.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - raw: "data: [DONE]\n"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
