format: 2
title: A blocked prompt gets feedback and no candidates
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, errors]
sources: [https://github.com/vercel/ai/issues/19758]
description: >-
  The status is 200, and the one chunk has a block reason and no finish reason. A client skipped it for having no
  candidate, so nobody could tell the block from an empty answer.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {promptFeedback: {blockReason: PROHIBITED_CONTENT}, usageMetadata: {promptTokenCount: 9, totalTokenCount: 9}}
expect:
  ending: content_filter
