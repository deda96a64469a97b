format: 2
title: One chunk holds two entries for the first choice
protocol: openai-chat
provider: NVIDIA Dynamo
provenance: reconstructed
sender: compatible
tags: [envelope, tool-arguments]
sources: [https://github.com/ai-dynamo/dynamo/pull/15054]
description: >-
  NVIDIA Dynamo sent a fragment and an empty delta under the same choice index. A client that keeps one entry for each
  index loses the fragment.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # Both entries have index 0.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}, {index: 0, delta: {content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: A request for one choice should get one entry in a chunk.
    ending: error
