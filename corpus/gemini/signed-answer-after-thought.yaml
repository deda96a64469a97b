format: 2
title: The signature is on the answer, and not on the thought
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/mozilla-ai/any-llm/pull/1320]
description: >-
  A client read signatures only from calls, so that of a text answer never went back. Gemini accepts that, and
  recommends returning it.
model: gemini-3-flash-preview
modes: [follow-up]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: I know this., thought: true}]}}]}
    # Signed, though it is no call.
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny., thoughtSignature: "++//YW5zd2Vy"}]}, finishReason: STOP}]}
expect:
  text: Sunny.
  reasoning: I know this.
  ending: stop
next: [text-signature-lost]
