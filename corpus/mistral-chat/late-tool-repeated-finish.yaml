format: 2
title: The finish reason comes again between the pieces of a late call
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-arguments, endings]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  A reviewer traced this stream through a fix that closed calls at every finish reason. The second one closed the call
  with half of its arguments, and the tool ran with empty input. No source shows Mistral sending this, but the fix
  proposed in the cited thread covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":'}, index: 0}]}, finish_reason: null}]}
    # The reason again, with text, while the call is open.
    - data: {choices: [{index: 0, delta: {content: "!"}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: "!"
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: stop
