format: 2
title: A later fragment has the word null for its id
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/langchain-ai/langchainjs/pull/11373, https://github.com/zed-industries/zed/pull/54058]
description: >-
  Some of Mistral's types put the text "null" for a missing id, so a client sees it even where the wire leaves the id
  out. One that took it for a real id broke the call in two. Another mended this and blames Mistral's wire, but shows
  no frame.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":'}, index: 0}]}, finish_reason: null}]}
    # Four letters, not JSON null.
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: "null", function: {name: "", arguments: '"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
