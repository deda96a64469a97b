format: 2
title: Thinking, then the answer
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [plain, reasoning]
description: >-
  In an ordinary turn with thinking, the reasoning comes in a field of its own, beside an empty `content`.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: The user wants}, done: false}
    - data: {message: {role: assistant, content: "", thinking: " the weather."}, done: false}
    - data: {message: {role: assistant, content: Sunny.}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: Sunny.
  reasoning: The user wants the weather.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
