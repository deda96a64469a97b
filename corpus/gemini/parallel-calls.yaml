format: 1
title: Two function calls in one turn
protocol: gemini
provenance: synthetic
tags: [plain]
description: >-
  Two calls to different tools come in a chunk each, with ids of their own.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, index: 0}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_2, name: clock, args: {zone: CET}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 20, candidatesTokenCount: 10, totalTokenCount: 30}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: clock, input: {zone: CET}}
  ending: stop
  usage: {input_tokens: 20, output_tokens: 10}
