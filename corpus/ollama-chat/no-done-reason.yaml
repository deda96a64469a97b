format: 2
title: The last line has no reason
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [endings]
sources:
  - https://github.com/ollama/ollama/pull/4235
  - https://github.com/ollama/ollama/blob/0005b3fbefc07e192c87115040cc11683fe3deab/api/types.go
description: >-
  Ollama sent none before May 2024, and its types still leave an empty one out. The turn is whole.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
