format: 2
title: The answer would go on after the user cancels
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Ollama generates until the socket closes, and other requests wait for it. The replay waits for the client to hang up.
modes: [cancel]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "I will "}, done: false}
    - data: {message: {role: assistant, content: "look that "}, done: false}
    - data: {message: {role: assistant, content: up for you}, done: false}
    - data: {message: {role: assistant, content: " now."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
  hold: {after: 3, until: hang-up}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
