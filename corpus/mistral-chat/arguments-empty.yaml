format: 2
title: A call has empty text for its arguments
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [tool-arguments]
description: >-
  The normal finish shows that none are coming, so the input is {}. A client that waits for JSON drops the call. No
  source shows Mistral sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # No argument byte ever comes.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: now, arguments: ""}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: now, input: {}}
  ending: tool_calls
