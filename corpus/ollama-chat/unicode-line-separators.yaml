format: 2
title: The text has Unicode line separators
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  A model can write U+2028, U+2029 and U+0085. Go escapes the first two, and sends the third as it is. Only LF ends a
  line of JSON, but Python's `splitlines` ends one at U+0085 too.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "Paris\u2028Rome\u2029Oslo\u0085Bern"}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: "Paris\u2028Rome\u2029Oslo\u0085Bern"
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
