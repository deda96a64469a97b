format: 2
title: A relay ends the stream with OpenAI's [DONE]
protocol: gemini
provenance: reconstructed
sender: guarded
rejection_is_fault: true
tags: [framing, off-spec]
sources: [https://github.com/zed-industries/zed/pull/61627]
description: >-
  Gemini has no sentinel, but a relay that serves several protocols may add one. The answer before it is whole. Zed
  failed such turns, and fixed that. It names no relay.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}, finishReason: STOP}]}
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: stop
