format: 2
title: The turn stops normally with nothing in it
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [endings, content]
sources:
  - https://github.com/ollama/ollama/issues/8553
  - https://github.com/cline/cline/pull/12845
description: >-
  The model's first token ends its turn, so the only line is the last, and it lacks `eval_duration`. That is a whole
  turn, which a client may report or reject, but must end.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 1}
expect:
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
