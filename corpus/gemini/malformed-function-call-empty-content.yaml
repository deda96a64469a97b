format: 2
title: A failed call leaves an empty content object
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, errors]
tools: [{name: lookup}]
sources: [https://github.com/vercel/ai/pull/5039]
description: >-
  Here the content is present, with neither role nor parts. It did not fit a client's schema for the response.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {}, finishReason: MALFORMED_FUNCTION_CALL}], usageMetadata: {promptTokenCount: 20, totalTokenCount: 20}}
expect:
  ending: error
