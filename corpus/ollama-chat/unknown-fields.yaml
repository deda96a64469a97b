format: 2
title: Lines have fields that are newer than the client
protocol: ollama-chat
provenance: synthetic
sender: unknown
tags: [envelope]
description: >-
  Ollama adds fields often, as it did for thinking, ids and cached tokens. These are made up. A client that refuses
  unknown keys fails every turn after such a release.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is, new_field: a}, done: false, new_count: 1}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500, new_field: {values: [1, null]}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
