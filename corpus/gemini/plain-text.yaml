format: 2
title: An answer in three chunks
protocol: gemini
provenance: synthetic
sender: vendor
tags: [plain]
description: >-
  The ordinary stream: each chunk is a whole response object, and the last has the finish reason and the counts.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, index: 0}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny"}]}, index: 0}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " in Paris."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 6, totalTokenCount: 15}}
expect:
  text: It is sunny in Paris.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
