format: 2
title: A cloud model's lines name its host, and lack three durations
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [envelope, usage]
sources:
  - https://github.com/ollama/ollama/issues/11770
  - https://github.com/ollama/ollama/blob/0005b3fbefc07e192c87115040cc11683fe3deab/api/types.go
description: >-
  Ollama's cloud measures only the total duration, and a local server that relays it adds two keys. A client that
  requires every duration, or refuses unknown keys, fails a good turn.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z", remote_model: m, remote_host: "https://ollama.com:443"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, prompt_eval_count: 9, eval_count: 6}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
