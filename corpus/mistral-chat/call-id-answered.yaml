format: 2
title: A call's id has the one shape that Mistral takes back
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [history, tool-identity]
sources:
  - https://github.com/nearai/ironclaw/issues/1241
  - https://github.com/jackmpcollins/magentic/issues/276
description: >-
  A client may rename a call, but only to another nine letters and digits.
model: mistral-large-latest
modes: [loop]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: mistral-large-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [call-id-shape, result-without-call, nameless-call]
