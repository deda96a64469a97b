format: 1
title: An error follows a chunk that said STOP
protocol: gemini
provenance: synthetic
tags: [errors, late-content]
description: >-
  Where STOP comes before the end, an error can still follow it. The error outranks the finish reason.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, finishReason: STOP}]}
    - data: '{"error":{"code":503,"message":"The model is overloaded.","status":"UNAVAILABLE"}}'
expect:
  text: It is
  ending: error
  error: The model is overloaded.
