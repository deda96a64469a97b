format: 1
title: The token limit cuts a call before its first argument byte
protocol: mistral-chat
provenance: synthetic
tags: [truncation, tool-arguments]
description: >-
  Empty arguments mean none only when the turn ends normally. A client that reads these as {} runs the tool with its
  defaults.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # The name is all that comes.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: length
