format: 2
title: The token limit ends the answer
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [endings, truncation]
sources:
  - https://github.com/BerriAI/litellm/issues/25825
  - https://github.com/tetsuo-ai/agenc-core/issues/2105
description: >-
  A client never read `done_reason`, and reported a cut answer as a whole one.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sun"}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: length, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sun
  ending: length
  usage: {input_tokens: 9, output_tokens: 6}
