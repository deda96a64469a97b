format: 2
title: Later deltas have an empty role
protocol: openai-chat
provider: MiniMax
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [envelope, off-spec]
sources: [https://github.com/MiniMax-AI/MiniMax-M2.5/issues/2]
description: >-
  MiniMax writes "" for the role, and a strict client rejected the chunk.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Checking.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}], role: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
