format: 2
title: A call has an empty object for its arguments
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  A tool with no parameters gets `{}`. A client that takes an empty object for arguments which are yet to come loses the
  call.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: clock, arguments: {}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: clock, input: {}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
