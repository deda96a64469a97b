format: 2
title: A call is named before the finish reason, and its arguments come after it
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [late-content, tool-arguments]
description: >-
  At the finish reason this looks like a call with no arguments. A client that closes it there runs the tool with
  empty input. No source shows Mistral sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    # All of the arguments are late.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
