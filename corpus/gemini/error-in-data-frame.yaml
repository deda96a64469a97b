format: 2
title: An error object takes the place of a chunk
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/diegosouzapw/OmniRoute/pull/4182]
description: >-
  After some content, a frame holds only an error. A gateway skipped it for having no candidates, and reported a
  normal stop.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: '{"error":{"code":503,"message":"The model is overloaded.","status":"UNAVAILABLE"}}'
expect:
  text: It is
  ending: error
  error: The model is overloaded.
