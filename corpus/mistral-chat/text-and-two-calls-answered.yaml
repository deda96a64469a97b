format: 2
title: Text and two calls, each of which needs its result
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [history]
sources:
  - https://github.com/mistralai/client-ts/issues/106
  - https://github.com/anomalyco/opencode/pull/38453
description: >-
  Mistral counts the results that follow each message with calls. It also advises sending the whole message back, so the
  text should stay beside the calls.
model: mistral-large-latest
modes: [loop]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: mistral-large-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Looking.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: Xw7Lm2Rb8, function: {name: lookup, arguments: '{"city":"Rome"}'}, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Looking.
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: Xw7Lm2Rb8, name: lookup, input: {city: Rome}}
  ending: tool_calls
next: [call-without-result, result-apart, text-dropped]
