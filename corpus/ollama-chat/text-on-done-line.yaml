format: 2
title: The last words are in the line that says `done`
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content, late-content]
sources: [https://github.com/TokenNotIncluded/api.lmm.best/issues/251]
description: >-
  Ollama's parsers hold back text that may begin a call, and send it with the last line. A client that reads only the
  counts from that line loses the end of the answer.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
