format: 2
title: The last line has a reason, and does not say `done`
protocol: ollama-chat
provenance: reconstructed
sender: guarded
tags: [endings, off-spec]
sources: [https://github.com/ollama/ollama-vscode/pull/61]
description: >-
  Ollama's extension for VS Code takes this for a whole turn, and its JavaScript client for a cut one. Either is right.
  The fix names no server that is known to send it.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
