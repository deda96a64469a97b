format: 2
title: A relay sends comments to keep the connection alive
protocol: gemini
provider: sub2api
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/Wei-Shaw/sub2api/issues/7277]
description: >-
  Gemini itself sends no SSE comments, and two of Google's SDKs failed on the heartbeats of sub2api.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - raw: ":\n\n"
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
