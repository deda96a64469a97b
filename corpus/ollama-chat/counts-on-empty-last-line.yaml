format: 2
title: The counts are at the top of a line with no text
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [usage]
sources: [https://github.com/ollama/ollama/blob/a7484a61d3543500f4644356c8f8aaf3a8f0fbbc/docs/api/usage.mdx]
description: >-
  There is no `usage` object. A client that looks for one, or skips lines with no content, records no tokens.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 26, prompt_eval_duration: 200, eval_count: 282, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 26, output_tokens: 282}
