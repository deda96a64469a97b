format: 1
title: A relay ends the stream with OpenAI's [DONE]
protocol: gemini
provenance: synthetic
level: should
tags: [framing, off-spec]
description: >-
  Gemini has no sentinel, but a relay that serves several protocols may add one. The answer before it is whole.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}, finishReason: STOP}]}
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: stop
tolerate:
  - {name: rejects-broken-frame, why: Every frame that Gemini sends is a JSON object., ending: error}
