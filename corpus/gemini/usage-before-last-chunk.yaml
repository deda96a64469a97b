format: 1
title: The last chunk has no usage
protocol: gemini
provenance: reconstructed
level: should
tags: [usage]
sources: [https://github.com/google/adk-go/issues/1248]
description: >-
  A client took the usage from each chunk in turn, so a last chunk without any erased the counts.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
    # No usage.
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 2}
