format: 2
title: Thinking, then a call
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [history, reasoning]
sources:
  - https://github.com/anomalyco/opencode/pull/38453
description: >-
  Mistral advises sending the whole message back, with its thinking chunk. A client that empties the content beside
  calls loses it, and nothing fails.
model: magistral-medium-latest
modes: [loop]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: magistral-medium-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: "I need "}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: the weather.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [thinking-dropped, thinking-as-text]
