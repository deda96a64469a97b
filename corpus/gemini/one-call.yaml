format: 2
title: One function call
protocol: gemini
provenance: synthetic
sender: vendor
tags: [plain]
description: >-
  In Gemini's ordinary tool turn, a call comes whole, in one part, with its arguments as an object. The turn ends with
  STOP, as any other does.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 20, candidatesTokenCount: 5, totalTokenCount: 25}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 20, output_tokens: 5}
