format: 2
title: One call comes before the finish reason and another after it
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  A client that closes calls twice must add the late one to the earlier one, not replace it. No source shows Mistral
  sending this, but the fix proposed in the cited thread covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    # The second call is late.
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: m7Xw2RtB2, function: {name: lookup, arguments: '{"city":"Rome"}'}, index: 1}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: m7Xw2RtB2, name: lookup, input: {city: Rome}}
  ending: tool_calls
