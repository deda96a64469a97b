format: 2
title: Thinking comes before a call
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources:
  - https://github.com/openclaw/openclaw/issues/141356
  - https://github.com/ollama/ollama/blob/64f40bd40e6464f3eae5b4e519747773f1fd3e6f/docs/capabilities/tool-calling.mdx
description: >-
  Ollama's docs say to send the thinking back with the call. Without it the request is taken, and the model has to think
  again.
model: qwen3
modes: [loop]
wire:
  envelope: {model: qwen3, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: I need}, done: false}
    - data: {message: {role: assistant, content: "", thinking: " the weather."}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
next: [thinking-dropped]
