format: 2
title: Lines hold nothing but spaces and line breaks
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A token may be only whitespace. A client that trims a line's text, or skips a blank one, joins words and loses
  paragraphs.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: Paris}, done: false}
    - data: {message: {role: assistant, content: " "}, done: false}
    - data: {message: {role: assistant, content: "12"}, done: false}
    - data: {message: {role: assistant, content: "\n\n"}, done: false}
    - data: {message: {role: assistant, content: "  Rome"}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: "Paris 12\n\n  Rome"
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
