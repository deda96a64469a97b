format: 2
title: The token limit cuts the second of two calls
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The first call is whole, and a client may run it or hold it back. The second must not run.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    # The string never closes.
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: m7Xw2RtB2, function: {name: lookup, arguments: '{"city":"Ro'}, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: m7Xw2RtB2, name: lookup}
  ending: length
