format: 2
title: Thinking resumes after the answer has begun
protocol: gemini
provenance: synthetic
sender: unknown
tags: [reasoning]
description: >-
  A thought is a text part with a flag, wherever it comes. A client that stops looking at the flag once the answer
  begins leaks reasoning into it. No server is known to send this.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "Weather, then.", thought: true}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    # Reasoning again.
    - data: {candidates: [{content: {role: model, parts: [{text: " Keep it short.", thought: true}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  reasoning: "Weather, then. Keep it short."
  ending: stop
