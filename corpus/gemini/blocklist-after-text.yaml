format: 2
title: The answer is stopped by a blocklist
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/googleapis/python-aiplatform/issues/3622]
description: >-
  The candidate has BLOCKLIST and no content, while its safety ratings are all harmless. Only the finish reason shows
  the block.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: {candidates: [{finishReason: BLOCKLIST, safetyRatings: [{category: HARM_CATEGORY_HARASSMENT, probability: NEGLIGIBLE}]}]}
expect:
  text: It is
  ending: content_filter
