format: 2
title: Two calls both have the index 0
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources:
  - https://github.com/ollama/ollama/issues/16212
  - https://github.com/NousResearch/hermes-agent/pull/3468
description: >-
  Some of Ollama's parsers have not numbered their calls. Each call is whole, so a client that joins or replaces calls
  by index damages them.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    # The same index.
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_2, function: {index: 0, name: lookup, arguments: {city: Rome}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
