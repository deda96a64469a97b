format: 2
title: A whole call ends with the finish reason stop
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [endings, tool-identity]
description: >-
  A client that looks for calls only under tool_calls loses it. No source shows Mistral sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    # Not tool_calls.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: stop
