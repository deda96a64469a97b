format: 2
title: A later fragment has the word null for its id
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [tool-identity]
description: >-
  Some of Mistral's types put the text "null" for a missing id, and a proxy built on them can pass it on. A client
  that takes it for a real id breaks the call in two.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # Four letters, not JSON null.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: "null", type: function, function: {name: "", arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: Two ids at one index are ambiguous, and a loud error loses nothing in silence.
    ending: error
