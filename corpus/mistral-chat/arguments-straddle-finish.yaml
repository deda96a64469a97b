format: 2
title: The finish reason falls inside the arguments of a call
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [late-content, tool-arguments]
description: >-
  The call begins before the finish reason and ends after it. A client that accepts late content, but still closes
  open calls at the first finish reason, has only half of the input. No source shows Mistral sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":'}, index: 0}]}, finish_reason: null}]}
    # The call is still open here.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
