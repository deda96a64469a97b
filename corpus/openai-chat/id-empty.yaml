format: 2
title: Two calls have empty ids
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/OpenRouterTeam/ai-sdk-provider/pull/471]
description: >-
  A client was hardened against empty ids on parallel calls, whose results cannot be matched, though its fix names no
  sender of them. One that keeps calls by id merges the two. It may make up ids, or refuse the stream.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: "", type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: "", type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
    - {name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: A result cannot be sent back without an id, so a client may refuse to make one up.
    ending: error
