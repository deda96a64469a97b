format: 2
title: An error follows a chunk that said STOP
protocol: gemini
provenance: synthetic
sender: vendor
tags: [errors, late-content]
sources: [https://github.com/songquanpeng/one-api/pull/1477]
description: >-
  Models of 2024 put STOP on each chunk, so any outage in the middle of an answer came after one. The error outranks the
  finish reason.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, finishReason: STOP}]}
    - data: '{"error":{"code":503,"message":"The model is overloaded.","status":"UNAVAILABLE"}}'
expect:
  text: It is
  ending: error
  error: The model is overloaded.
