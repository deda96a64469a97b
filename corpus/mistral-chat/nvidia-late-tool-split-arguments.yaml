format: 2
title: A tool call arrives after the finish reason, in two pieces
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-arguments]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The twin of the NVIDIA case for Chat. A client that closes a late call on its first piece runs the tool with empty
  input, and one that waits for another finish reason never runs it. No source shows Mistral sending this, but the fix
  proposed in the cited thread covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    # The call is late, and only half of it is here.
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: stop
