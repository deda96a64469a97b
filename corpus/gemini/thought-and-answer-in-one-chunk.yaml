format: 2
title: A thought and the answer are parts of the same chunk
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [reasoning, content]
sources: [https://github.com/bigduu/Bamboo-agent/issues/353, https://github.com/songquanpeng/one-api/issues/1993]
description: >-
  The thought flag belongs to a part, and not to its chunk. A client that read only the first part lost the start of
  the answer.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "Weather, then.", thought: true}, {text: It is}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  reasoning: "Weather, then."
  ending: stop
