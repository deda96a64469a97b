format: 2
title: A chunk in the middle has only grounding data
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [envelope]
sources: [https://github.com/BerriAI/litellm/pull/29167]
description: >-
  Vertex AI sends candidates that hold grounding data and no content, on which LiteLLM crashed until it was fixed. Such
  a chunk is no ending, and the segment that it quotes is not more text.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: {candidates: [{groundingMetadata: {groundingChunks: [{web: {uri: "https://example.com/paris", title: Paris}}], groundingSupports: [{segment: {endIndex: 5, text: It is}, groundingChunkIndices: [0]}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 4, totalTokenCount: 13}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 4}
