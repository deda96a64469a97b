format: 2
title: The last line has no counts and no durations
protocol: ollama-chat
provenance: reconstructed
sender: guarded
rejection_is_fault: true
tags: [usage]
sources: [https://github.com/run-llama/llama_index/pull/17150]
description: >-
  Ollama's types make each of them optional. A client added the two missing counts, and failed after a good answer.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop}
expect:
  text: It is sunny.
  ending: stop
