format: 2
title: The fragments of two calls alternate
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [tool-identity]
description: >-
  Only the index tells the fragments apart. A client that appends to the newest call gives one tool the input of the
  other. No source shows Mistral sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: m7Xw2RtB2, function: {name: lookup, arguments: ""}, index: 1}]}, finish_reason: null}]}
    # Back to the first call.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":'}, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '"Rome"}'}, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: m7Xw2RtB2, name: lookup, input: {city: Rome}}
  ending: tool_calls
