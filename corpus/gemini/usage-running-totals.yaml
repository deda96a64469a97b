format: 2
title: Every chunk has the counts so far
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [usage]
sources: [https://github.com/docker/docker-agent/pull/1855, https://github.com/bigduu/Bamboo-agent/pull/705]
description: >-
  The counts are totals, so the last ones win. One client added them up, and another kept the first.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny"}]}}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 3, totalTokenCount: 12}}
    - data: {candidates: [{content: {role: model, parts: [{text: " in Paris."}]}, finishReason: STOP}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 6, totalTokenCount: 15}}
expect:
  text: It is sunny in Paris.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
