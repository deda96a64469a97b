format: 1
title: Content has parts and no role
protocol: gemini
provenance: synthetic
tags: [envelope]
description: >-
  The role is optional, as are the index and the response id. A client that requires it, or keeps only what the model
  role says, loses the answer.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {parts: [{text: It is}]}}]}
    - data: {candidates: [{content: {parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
