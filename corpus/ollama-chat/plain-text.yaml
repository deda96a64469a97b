format: 2
title: An answer in three lines
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [plain]
sources: [https://github.com/ollama/ollama/blob/a7484a61d3543500f4644356c8f8aaf3a8f0fbbc/docs/api/usage.mdx]
description: >-
  The ordinary stream: each line is a whole object, and the last has no text, says `done`, and has the reason and the
  counts. Those are at its top level, and there is no `usage` object.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny"}, done: false}
    - data: {message: {role: assistant, content: " in Paris."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny in Paris.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
