format: 2
title: One tool call
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [plain, tool-arguments]
description: >-
  The first entry has the id and the name, and the arguments follow in fragments whose name is empty. Mistral streams
  the calls of the GLM models that it hosts in this way.
non_streamed: true
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city"'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: ':"Par'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: 'is"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}], usage: {prompt_tokens: 20, completion_tokens: 8, total_tokens: 28}}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 20, output_tokens: 8}
