format: 2
title: One tool call
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [plain]
sources: [https://github.com/ollama/ollama/issues/13581]
description: >-
  In Ollama's ordinary tool turn a call comes whole, in one line, with an object for its arguments. The turn ends with
  `stop`, as any other does.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
