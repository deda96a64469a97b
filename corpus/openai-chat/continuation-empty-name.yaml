format: 2
title: Later fragments have an empty name
protocol: openai-chat
provider: CodeBuddy
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/hawklithm/workbuddy2api/issues/1]
description: >-
  CodeBuddy writes "" for the name on every fragment after the first. Clients overwrote the real name, and could not
  find the tool.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: "", arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: "", arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
