format: 2
title: The body ends with no line that says `done`
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources:
  - https://github.com/ollama/ollama/issues/18359
  - https://github.com/ollama/ollama/pull/18374
description: >-
  Ollama has ended a response like this, with no error, when a model repeated one token too often. A client that takes
  the end of the body for the end of the turn reports half an answer as whole.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sun"}, done: false}
expect:
  text: It is sun
  ending: cut
