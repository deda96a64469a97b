format: 2
title: Thinking uses up the whole token limit
protocol: gemini
provenance: synthetic
sender: vendor
tags: [endings, truncation, reasoning]
description: >-
  Thinking uses up the token limit, so the turn ends with no answer: its content has a role and no parts, and its usage
  has no candidatesTokenCount.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: The user wants, thought: true}]}}]}
    # No parts, and no output count.
    - data: {candidates: [{content: {role: model}, finishReason: MAX_TOKENS}], usageMetadata: {promptTokenCount: 9, thoughtsTokenCount: 3, totalTokenCount: 12}}
expect:
  reasoning: The user wants
  ending: length
