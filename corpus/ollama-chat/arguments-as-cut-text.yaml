format: 2
title: The arguments are JSON text that the token limit cut
protocol: ollama-chat
provenance: synthetic
sender: unknown
tags: [tool-arguments, truncation, off-spec]
description: >-
  A server that passes on the arguments of Chat Completions as they are could send this. A client that falls back to
  `{}` runs the tool with no input.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: '{"city":"Par'}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: length, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
  usage: {input_tokens: 9, output_tokens: 6}
