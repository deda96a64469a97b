format: 2
title: Three calls whose order matters
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  A file is written, read, and another written. A client that sorts calls by name or by id changes their order. Results
  without ids or names must go back in this order too, since the model has nothing else to pair them by.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_m4, function: {index: 0, name: write, arguments: {path: a.txt}}}]}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_x7, function: {index: 1, name: read, arguments: {path: a.txt}}}]}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_b2, function: {index: 2, name: write, arguments: {path: b.txt}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_m4, name: write, input: {path: a.txt}}
    - {id: call_x7, name: read, input: {path: a.txt}}
    - {id: call_b2, name: write, input: {path: b.txt}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
