format: 2
title: Later fragments have an empty id
protocol: openai-chat
provider: Alibaba
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/alibaba/testdata/TestClient/US/Scoreboard/qwen3.8-max_thinking/GenStream-Tools-SquareRoot-1-any.yaml]
description: >-
  Alibaba writes "" for the id on every fragment after the first. A client that tests only for null overwrites the
  real id, or begins another call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: "", type: function, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: "", type: function, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
