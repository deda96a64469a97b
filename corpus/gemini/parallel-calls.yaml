format: 2
title: Two function calls in one turn
protocol: gemini
provider: Gemini
provenance: synthetic
sender: vendor
tags: [plain]
sources: [https://github.com/charmbracelet/fantasy/blob/f6d4d1e3022229bd6e77717416336bf50e1693ad/providertests/testdata/TestGoogleCommon/gemini-3-pro-preview/multi_tool_streaming.yaml]
description: >-
  Two calls to different tools come in a chunk each, with ids of their own.
non_streamed: true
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
