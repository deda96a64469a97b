format: 2
title: Chunks in the middle have only grounding data, or no candidate
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [envelope]
sources: [https://github.com/BerriAI/litellm/pull/29167]
description: >-
  Vertex AI sends candidates that hold grounding data and no content, on which LiteLLM crashed until it was fixed. The
  types also let the list of candidates be empty, which no server is known to send. Neither is an ending, and the quoted
  segment is not more text.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: {candidates: [{groundingMetadata: {groundingChunks: [{web: {uri: "https://example.com/paris", title: Paris}}], groundingSupports: [{segment: {endIndex: 5, text: It is}, groundingChunkIndices: [0]}]}}]}
    - data: {candidates: [], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 4, totalTokenCount: 13}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 4}
