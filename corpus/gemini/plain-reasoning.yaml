format: 2
title: Thoughts, then the answer
protocol: gemini
provenance: synthetic
sender: vendor
tags: [plain, reasoning]
description: >-
  In an ordinary turn with thinking, reasoning comes as text parts with a thought flag. The usage is unchecked, since
  thought tokens are counted apart.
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
