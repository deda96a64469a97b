format: 2
title: A call follows the text at which the user cancels
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model may go on to a call while a cancel is on its way. If the client still reads, it gets that call whole, and
  must not run it or ask for another turn.
modes: [cancel]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "I will "}, done: false}
    - data: {message: {role: assistant, content: "look that "}, done: false}
    - data: {message: {role: assistant, content: up for you}, done: false}
    - data: {message: {role: assistant, content: " now."}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
  hold: {after: 3, until: cancel}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
