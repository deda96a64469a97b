format: 2
title: The usage counts cached and reasoning tokens
protocol: gemini
provenance: synthetic
sender: vendor
tags: [usage]
description: >-
  The prompt's count includes the cached tokens, but the candidates' count leaves out the thoughts. A client that treats
  the two alike gets one of the totals wrong.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: "1"}
  frames:
    - data: {candidates: [{content: {parts: [{text: It was sunny all week., thought: true}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: Sunny.}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: ""}], role: model}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 120, candidatesTokenCount: 8, totalTokenCount: 160, cachedContentTokenCount: 96, thoughtsTokenCount: 32}}
expect:
  text: Sunny.
  reasoning: It was sunny all week.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, cached_tokens: 96, reasoning_tokens: 32}
