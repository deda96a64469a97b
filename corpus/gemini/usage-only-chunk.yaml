format: 2
title: The counts come in a last chunk with no candidates
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [usage, envelope]
sources: [https://github.com/docker/docker-agent/pull/2848]
description: >-
  A client dropped chunks that had no text and no call, so it recorded no tokens for Gemini 3, and it fixed that. The
  report does not show such a chunk after the finish reason, or with no candidates.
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
