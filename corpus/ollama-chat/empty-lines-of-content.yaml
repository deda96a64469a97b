format: 2
title: Lines with no content come before and inside the answer
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  Ollama sends such a line when its parser holds text back, or a turn changes from thinking to structured output. A
  client that takes an empty `content` for the end loses the rest.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: ""}, done: false}
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: ""}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
