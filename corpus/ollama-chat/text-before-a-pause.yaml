format: 2
title: The model pauses in the middle of its answer
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model takes time between tokens. The rest is sent only once the application has some text, so a client that
  gathers the whole answer first waits in vain.
modes: [live]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "I will "}, done: false}
    - data: {message: {role: assistant, content: "look that "}, done: false}
    - data: {message: {role: assistant, content: up for you}, done: false}
    - data: {message: {role: assistant, content: " now."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
  hold: {after: 3, until: text}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
