format: 2
title: Lines with thinking have `null` for their content
protocol: ollama-chat
provenance: synthetic
sender: unknown
tags: [reasoning, off-spec]
sources: [https://github.com/run-llama/llama_index/issues/21232]
description: >-
  A report says that a client lost all reasoning to this. Ollama's server always sends a string, though its Python
  client's types allow `null`.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: null, thinking: The user wants}, done: false}
    - data: {message: {role: assistant, content: null, thinking: " the weather."}, done: false}
    - data: {message: {role: assistant, content: Sunny.}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: Sunny.
  reasoning: The user wants the weather.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
