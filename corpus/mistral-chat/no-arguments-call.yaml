format: 2
title: A tool call with no arguments
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  A tool without parameters is called with an empty object. A client that tests its input for truth loses the call.
non_streamed: true
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: now, arguments: "{}"}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}], usage: {prompt_tokens: 20, completion_tokens: 3, total_tokens: 23}}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: now, input: {}}
  ending: tool_calls
  usage: {input_tokens: 20, output_tokens: 3}
