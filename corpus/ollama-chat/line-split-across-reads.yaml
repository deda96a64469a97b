format: 2
title: Reads end inside lines
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [framing]
sources:
  - https://github.com/0xPlaygrounds/rig/issues/1758
  - https://github.com/0xPlaygrounds/rig/pull/1759
  - https://github.com/langchain-ai/langchainjs/pull/3241
description: >-
  The network cuts a body anywhere. A client parsed each read by itself, and failed on half a line.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: I will check.}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
  cuts: [70, 317, 598]
expect:
  text: I will check.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
