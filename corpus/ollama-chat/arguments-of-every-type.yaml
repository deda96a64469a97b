format: 2
title: The arguments are an object with every type of value
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/BerriAI/litellm/pull/37792]
description: >-
  A client passed the object on where its callers expect JSON text. Whatever a client does in between, the input must
  stay exact, and a string that looks like a number or like JSON must stay a string.
non_streamed: true
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris, days: 3, ratio: 0.5, metric: false, note: null, zip: "75001", filter: '{"a":1}', options: {hours: [], empty: {}}}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris, days: 3, ratio: 0.5, metric: false, note: null, zip: "75001", filter: '{"a":1}', options: {hours: [], empty: {}}}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
