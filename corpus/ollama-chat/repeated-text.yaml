format: 2
title: The same text comes in several lines in a row
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  Each line has only its new text. A client that drops a repeat, or takes a line for the whole answer so far, loses
  some.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "1"}, done: false}
    - data: {message: {role: assistant, content: "0"}, done: false}
    - data: {message: {role: assistant, content: "0"}, done: false}
    - data: {message: {role: assistant, content: "100"}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: "100100"
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
