format: 2
title: Thoughts, then the answer
protocol: gemini
provenance: synthetic
sender: vendor
tags: [plain, reasoning]
description: >-
  In an ordinary turn with thinking, reasoning comes as text parts with a thought flag. Their tokens are counted apart
  from the answer's.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: The user wants, thought: true}]}, index: 0}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " the weather.", thought: true}]}, index: 0}]}
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, thoughtsTokenCount: 6, totalTokenCount: 17}}
expect:
  text: Sunny.
  reasoning: The user wants the weather.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 8, reasoning_tokens: 6}
