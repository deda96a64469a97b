format: 2
title: The model is loaded, and says nothing
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [endings]
sources:
  - https://github.com/can1357/oh-my-pi/issues/7465
  - https://github.com/ollama/ollama/pull/4235
description: >-
  Ollama answers so if it finds nothing to answer in a request. A client took it for an empty answer, and asked again
  until it gave up. Any ending is right, but there must be one.
modes: [turn]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: load}
expect:
  ending: other
