format: 2
title: A failed call leaves a candidate with no content
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, errors]
tools: [{name: lookup}]
sources: [https://github.com/0xPlaygrounds/rig/pull/1030]
description: >-
  The model wrote a call that the server could not parse, so there is only a finish reason and a message. A client
  crashed on the missing content.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{finishReason: MALFORMED_FUNCTION_CALL, finishMessage: 'Malformed function call: lookup(city="Par', index: 0}], usageMetadata: {promptTokenCount: 20, totalTokenCount: 20}}
expect:
  ending: error
