format: 2
title: All lines arrive in one read
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [framing]
sources:
  - https://github.com/sourcegraph/cody/pull/3481
  - https://github.com/mckaywrigley/chatbot-ui/pull/1378
description: >-
  A fast model outruns its reader. A client took each read for one object, and froze on two.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny"}, done: false}
    - data: {message: {role: assistant, content: " today."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
  cuts: []
expect:
  text: It is sunny today.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
