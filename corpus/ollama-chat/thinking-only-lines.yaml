format: 2
title: Many lines have thinking and no text
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [reasoning]
sources:
  - https://github.com/BerriAI/litellm/issues/20737
  - https://github.com/BerriAI/litellm/pull/20822
description: >-
  One client kept only the first two lines of thinking. Another skips each line whose `content` is empty.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: The user}, done: false}
    - data: {message: {role: assistant, content: "", thinking: " wants"}, done: false}
    - data: {message: {role: assistant, content: "", thinking: " the"}, done: false}
    - data: {message: {role: assistant, content: "", thinking: " weather."}, done: false}
    - data: {message: {role: assistant, content: Sunny.}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: Sunny.
  reasoning: The user wants the weather.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
