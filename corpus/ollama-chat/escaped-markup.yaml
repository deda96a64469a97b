format: 2
title: The text and the arguments have `<`, `>` and `&`
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content, tool-arguments]
description: >-
  Go writes these characters as escapes such as `\u003c`. A client that cuts strings out of a line, and does not parse
  it, passes the escapes on.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "<b>R&D</b>"}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: run, arguments: {command: "a && b > c"}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: "<b>R&D</b>"
  tool_calls:
    - {id: call_1, name: run, input: {command: "a && b > c"}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
