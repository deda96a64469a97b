format: 1
title: An early STOP is followed by MAX_TOKENS
protocol: gemini
provenance: synthetic
level: should
tags: [late-content, endings, truncation]
description: >-
  Where STOP comes before the end, it is the last reason that says how the turn ended. A client that keeps the first
  hides the truncation.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, finishReason: STOP}]}
    # The real ending.
    - data: {candidates: [{content: {role: model, parts: [{text: " sun"}]}, finishReason: MAX_TOKENS}]}
expect:
  text: It is sun
  ending: length
