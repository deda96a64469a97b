format: 2
title: The answer is stopped as a recitation
protocol: gemini
provenance: synthetic
sender: vendor
tags: [endings]
description: >-
  The model repeats a known text. Text with citations has gone out when a last candidate, with no content, says
  RECITATION. SAFETY is only one of the reasons that mean a filter.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It was the best}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " of times"}]}, citationMetadata: {citationSources: [{startIndex: 0, endIndex: 24, uri: "https://example.com/book"}]}}]}
    # No content.
    - data: {candidates: [{finishReason: RECITATION}]}
expect:
  text: It was the best of times
  ending: content_filter
