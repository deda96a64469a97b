format: 2
title: The token limit falls inside the thinking
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [truncation, reasoning, endings]
description: >-
  The turn has no answer at all. A client that reports a stop shows the user nothing, and no reason.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: The user wants}, done: false}
    - data: {message: {role: assistant, content: "", thinking: " the"}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: length, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  reasoning: The user wants the
  ending: length
  usage: {input_tokens: 9, output_tokens: 6}
