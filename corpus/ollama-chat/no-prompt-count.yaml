format: 2
title: The last line lacks the prompt's count
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [usage]
sources:
  - https://github.com/SWE-agent/SWE-agent/issues/44
  - https://github.com/ollama/ollama/issues/3427
description: >-
  Ollama leaves out a count of zero, and has counted zero for a prompt that was cached. A client failed on the missing
  key after a good answer.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
