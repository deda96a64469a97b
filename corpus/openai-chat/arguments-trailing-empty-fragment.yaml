format: 2
title: An empty fragment follows the whole arguments
protocol: openai-chat
provider: Alibaba
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/alibaba/testdata/TestClient/US/Scoreboard/qwen3.8-max_thinking/GenStream-Tools-SquareRoot-1-any.yaml]
description: >-
  Alibaba ends a call with an entry that adds nothing. A client that has already closed the call runs it again, or
  opens a nameless one.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # Nothing in it.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: "", type: function, function: {arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
