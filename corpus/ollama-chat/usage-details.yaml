format: 2
title: The usage counts cached tokens
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [usage]
sources: [https://github.com/ollama/ollama/pull/17943]
description: >-
  The prompt's count includes the cached tokens. A client that adds the two counts them twice.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 120, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500, prompt_eval_cached_count: 96}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 6, cached_tokens: 96}
