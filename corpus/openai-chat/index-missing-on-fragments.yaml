format: 2
title: The fragments of a call have no index
protocol: openai-chat
provider: Continue proxy
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [tool-identity, off-spec]
sources:
  - https://github.com/AstrBotDevs/AstrBot/issues/6661
  - https://github.com/AstrBotDevs/AstrBot/pull/6692
description: >-
  A proxy for Gemini sent fragments with no index and a blank id, which is left out here. The SDK rejected them, and the
  agent crashed on a call without input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    # This can only continue the latest call.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
