format: 2
title: The only call is in the line that says `done`
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [tool-identity, late-content]
sources: [https://github.com/QuantumNous/new-api/issues/7252]
description: >-
  With qwen3-coder the call comes in the last line. A gateway read only the reason and the counts from that line, and
  the call was lost.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
