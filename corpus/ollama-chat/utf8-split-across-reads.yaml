format: 2
title: Reads end inside multi-byte characters
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [framing, content]
sources:
  - https://github.com/ollama/ollama-js/issues/255
  - https://github.com/ollama/ollama-js/pull/256
description: >-
  The network cuts bytes, not characters. Ollama's JavaScript client decoded each read by itself, and showed replacement
  characters.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "Soleil ☀️ à"}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: "東京"}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
  cuts: [105, 319]
expect:
  text: "Soleil ☀️ à"
  tool_calls:
    - {id: call_1, name: lookup, input: {city: "東京"}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
