format: 1
title: The token limit cuts the arguments inside a string
protocol: mistral-chat
provenance: synthetic
tags: [truncation, tool-arguments]
description: >-
  A client that repairs the JSON runs the tool with half a value, and nothing shows that it is half.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    # The string never closes.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":"Par'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: length
