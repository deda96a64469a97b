format: 2
title: The token limit cuts the answer
protocol: gemini
provenance: synthetic
sender: vendor
tags: [endings, truncation]
description: >-
  At the token limit, the last text and MAX_TOKENS share a chunk. The text is kept, and the ending says that it is not
  whole.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sun"}]}, finishReason: MAX_TOKENS}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 3, totalTokenCount: 12}}
expect:
  text: It is sun
  ending: length
  usage: {input_tokens: 9, output_tokens: 3}
