format: 2
title: The arguments are an object, not JSON text
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [tool-arguments]
description: >-
  Mistral's types allow both. A client that joins arguments as text fails on this, or hands over a printed object.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # No quotes around the arguments.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: {city: Paris}}, index: 0}]}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
