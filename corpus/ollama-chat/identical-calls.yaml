format: 2
title: Two calls have the same name and arguments
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources:
  - https://github.com/run-llama/llama_index/issues/22464
  - https://github.com/run-llama/llama_index/pull/22465
description: >-
  The model rolls a die twice. A client took the second call for a repeat of the first, and dropped it.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: roll, arguments: {sides: 6}}}]}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_2, function: {index: 1, name: roll, arguments: {sides: 6}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: roll, input: {sides: 6}}
    - {id: call_2, name: roll, input: {sides: 6}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
