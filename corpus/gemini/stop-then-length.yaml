format: 2
title: An early STOP is followed by MAX_TOKENS
protocol: gemini
provider: Gemini
provenance: synthetic
sender: vendor
tags: [late-content, endings, truncation]
sources: [https://github.com/BerriAI/litellm/issues/3468]
description: >-
  Models of 2024 put STOP on each chunk with text, and then sent MAX_TOKENS at the token limit. It is the last reason
  that says how the turn ended. A client that keeps the first hides the truncation.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, finishReason: STOP}]}
    # The real ending.
    - data: {candidates: [{content: {role: model, parts: [{text: " sun"}]}, finishReason: MAX_TOKENS}]}
expect:
  text: It is sun
  ending: length
