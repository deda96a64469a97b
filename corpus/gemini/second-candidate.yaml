format: 2
title: Two candidates take turns in the stream
protocol: gemini
provenance: synthetic
sender: unknown
tags: [envelope]
description: >-
  The index says which answer a candidate belongs to, and its place in the list does not. The first answer is the one
  reported. Only a request with a candidateCount above 1 has two, and no server is known to send them in this order.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, index: 0}]}
    # First in its list, and part of the other answer.
    - data: {candidates: [{content: {role: model, parts: [{text: Rain}]}, index: 1}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " is"}]}, finishReason: MAX_TOKENS, index: 1}, {content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP, index: 0}]}
expect:
  text: It is sunny.
  ending: stop
