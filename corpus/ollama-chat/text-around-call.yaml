format: 2
title: Text comes before and after a call
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content, tool-identity]
description: >-
  A model may go on after its call. A client that takes a call for the end of the turn loses the rest.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: I will check.}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: " One moment."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: I will check. One moment.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
