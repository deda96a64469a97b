format: 2
title: The error for such a call is under another key
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [errors, truncation, vendor-bug]
sources:
  - https://github.com/ollama/ollama/issues/11781
  - https://github.com/ollama/ollama/issues/11704
description: >-
  Ollama 0.11.3 sent this. A client need not know the key, but the stream then ends with no line that says `done`, and
  that is no success.
tools: [{name: lookup}]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: Look it up.}, done: false}
    # Not under `error`.
    - data: "{\"error parsing tool call\":\"invalid character 'c' looking for beginning of value\"}"
expect:
  reasoning: Look it up.
  ending: cut
