format: 2
title: A chunk in the middle has an empty list of candidates
protocol: gemini
provenance: synthetic
sender: unknown
tags: [envelope]
description: >-
  The types let the list be empty, which no server is known to send. It is no ending, and has no first candidate to read.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    # The list is there, and empty.
    - data: {candidates: [], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 4, totalTokenCount: 13}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 4}
