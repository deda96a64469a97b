format: 1
title: The counts come in a last chunk with no candidates
protocol: gemini
provider: Gemini
provenance: reconstructed
tags: [usage, envelope]
sources: [https://github.com/docker/docker-agent/pull/2848]
description: >-
  Gemini 3 sends usage on chunks that have no text and no call. A client dropped those chunks, and recorded no tokens.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}, finishReason: STOP}]}
    # No candidates.
    - data: {usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 2}
