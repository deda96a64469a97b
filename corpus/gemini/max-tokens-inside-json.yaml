format: 2
title: The token limit cuts an answer that is JSON
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources:
  - https://github.com/mozilla-ai/any-llm/issues/1196
  - https://github.com/mozilla-ai/any-llm/pull/1202
description: >-
  A client knew no finish reason but STOP. Its users got an error about malformed JSON, and no word of the token
  limit.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: '{"city":'}]}, index: 0}]}
    - data: {candidates: [{content: {role: model, parts: [{text: '"Par'}]}, finishReason: MAX_TOKENS, index: 0}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 4, totalTokenCount: 13}}
expect:
  text: '{"city":"Par'
  ending: length
  usage: {input_tokens: 9, output_tokens: 4}
