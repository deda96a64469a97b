format: 2
title: Early usage has no counts, or no output count
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [usage]
sources: [https://github.com/envoyproxy/ai-gateway/pull/2399]
description: >-
  Vertex AI sends usageMetadata with only a traffic type until the last chunk. A client that requires the counts fails
  on the first.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}], usageMetadata: {trafficType: ON_DEMAND}}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny"}]}}], usageMetadata: {promptTokenCount: 9, totalTokenCount: 9}}
    - data: {candidates: [{content: {role: model, parts: [{text: "."}]}, finishReason: STOP}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 4, totalTokenCount: 13}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 4}
