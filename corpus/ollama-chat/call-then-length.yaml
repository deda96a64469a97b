format: 2
title: A whole call is followed by `length`
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [endings, truncation]
sources: [https://github.com/BerriAI/litellm/pull/35782]
description: >-
  The limit may have fallen inside a second call, of which Ollama sends nothing. Whether to run the whole one is up to
  the client, but a client that reports a tool turn whenever it saw a call hides the limit.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    # Not stop.
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: length, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: length
  usage: {input_tokens: 9, output_tokens: 6}
