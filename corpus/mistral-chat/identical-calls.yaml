format: 2
title: Two calls have the same name and input
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  The model asks for the same thing twice, under two ids. A client that removes the duplicate leaves one id without a
  result.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    # Only the index and the id differ.
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: m7Xw2RtB2, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: m7Xw2RtB2, name: lookup, input: {city: Paris}}
  ending: tool_calls
