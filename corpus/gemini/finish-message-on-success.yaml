format: 1
title: A normal tool turn has a finishMessage
protocol: gemini
provenance: synthetic
tags: [endings]
description: >-
  finishMessage usually explains a failure, but it also comes with the STOP of a good tool turn. It is neither an
  error nor text.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, finishReason: STOP, finishMessage: The model called a function.}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
