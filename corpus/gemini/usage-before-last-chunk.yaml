format: 2
title: The last chunk has no usage
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [usage]
sources: [https://github.com/google/adk-go/issues/1248, https://github.com/google/adk-go/pull/1257]
description: >-
  adk-go took the usage from each chunk in turn, so a last chunk without any erased the counts, and it fixed that. The
  report rests on a test's stream.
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
