format: 2
title: The text looks like lines of the stream
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  A model that explains an API writes such words. A client that searches a line for them, and does not parse it, ends
  the turn early or fails it.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "data: {\"error\":\"none\"}\n"}, done: false}
    - data: {message: {role: assistant, content: "{\"done\":true}\n"}, done: false}
    - data: {message: {role: assistant, content: "[DONE]"}, done: false}
    - data: {message: {role: assistant, content: " done"}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: "data: {\"error\":\"none\"}\n{\"done\":true}\n[DONE] done"
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
