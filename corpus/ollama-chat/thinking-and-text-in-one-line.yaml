format: 2
title: One line ends the thinking and begins the answer
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [reasoning, content]
sources:
  - https://github.com/BerriAI/litellm/pull/26098
  - https://github.com/onyx-dot-app/onyx/pull/8092
description: >-
  A client read either the one or the other from a line, and lost the start of the answer.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: The user wants}, done: false}
    # Both.
    - data: {message: {role: assistant, content: It is, thinking: " the weather."}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  reasoning: The user wants the weather.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
