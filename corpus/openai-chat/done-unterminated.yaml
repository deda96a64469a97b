format: 1
title: No blank line follows [DONE]
protocol: openai-chat
provenance: reconstructed
tags: [framing, endings]
sources: [https://github.com/darshi1337/apogee/pull/139]
description: >-
  One report says that llama.cpp ends its body like this. The standard discards that last event, so a client that hands
  over calls only at [DONE] never gets there.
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
tolerate:
  - name: drops-unterminated-frame-and-wants-done
    why: The SSE standard discards a last event that no blank line follows.
    ending: cut
