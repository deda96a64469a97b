format: 2
title: A reply that is not streamed does not say `done`
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/ollama/ollama/issues/17836]
description: >-
  When generation stops short, Ollama has answered 200 with what it had, and with no error, reason or counts. Only
  `done: false` tells this from a whole reply.
wire:
  streamed: false
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is sun}, done: false}
expect:
  text: It is sun
  ending: cut
