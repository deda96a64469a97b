format: 2
title: No newline follows the last line
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [framing, truncation]
sources: [https://github.com/decolua/9router/pull/3545]
description: >-
  A network can lose the last byte. The line is whole JSON, so a client may read it, or drop it and report a cut. It may
  not drop it and report a stop. The fix was tested on a made-up stream.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - raw: '{"model":"m","created_at":"2026-01-01T00:00:00.123456Z","message":{"role":"assistant","content":" sunny."},"done":true,"done_reason":"stop","total_duration":900,"load_duration":100,"prompt_eval_count":9,"prompt_eval_duration":200,"eval_count":6,"eval_duration":500}'
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
