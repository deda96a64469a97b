format: 2
title: The last candidate has only a finish reason
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, envelope]
sources: [https://github.com/agentjido/req_llm/issues/638]
description: >-
  A client read the finish reason only from candidates with parts, so it reported whole answers as incomplete.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}}]}
    # No content.
    - data: {candidates: [{finishReason: STOP}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 2}
