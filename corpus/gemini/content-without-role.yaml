format: 2
title: Content has parts and no role
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [envelope]
sources: [https://github.com/brekkylab/ailoy/issues/425]
description: >-
  The role is optional, and Gemini sometimes leaves it out. A client that requires it, or keeps only what the model role
  says, loses the answer.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {parts: [{text: It is}]}}]}
    - data: {candidates: [{content: {parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
