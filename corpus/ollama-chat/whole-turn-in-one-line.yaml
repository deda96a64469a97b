format: 2
title: One line has thinking, text, a call and `done`
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [content, reasoning, tool-identity]
description: >-
  Ollama sends all that its parser made of a piece of output in one line, so the members of a message do not exclude
  each other. A client that picks one of them loses the rest.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: I will check., thinking: Look it up., tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: I will check.
  reasoning: Look it up.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
