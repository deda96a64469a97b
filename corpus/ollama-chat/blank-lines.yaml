format: 2
title: Blank lines come between the others
protocol: ollama-chat
provenance: synthetic
sender: unknown
tags: [framing, off-spec]
description: >-
  A relay might send them to keep the connection alive. A client may pass over them or refuse them, and must not take
  one for the end of the turn.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - raw: "\n"
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - raw: "\n"
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
tolerate:
  - {name: rejects-blank-line, why: "The format's specification leaves it to a parser whether to pass over empty lines.", ending: error}
