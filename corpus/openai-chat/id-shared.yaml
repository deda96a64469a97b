format: 2
title: Two calls share one id
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/HKUDS/nanobot/pull/3943]
description: >-
  A client was fixed for parallel calls that share an id. It blames DeepSeek and GLM endpoints, but shows no stream. A
  client that keeps calls by id merges them, or loses one.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # Another index, the same id.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_1, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: renames
    why: The next request is refused unless the ids differ.
    tool_calls: [{name: lookup, input: {city: Paris}}, {name: lookup, input: {city: Rome}}]
  - name: rejects-stream
    why: Two results cannot be sent back under one id.
    ending: error
