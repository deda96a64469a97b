format: 2
title: Two calls come in one line
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  `tool_calls` is a list, and has every call that the parser finished at once. A client that takes its first entry loses
  the others.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}, {id: call_2, function: {index: 1, name: lookup, arguments: {city: Rome}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
