format: 2
title: A call that the server cannot parse becomes an error line
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [errors, tool-arguments]
sources:
  - https://github.com/continuedev/continue/issues/10221
  - https://github.com/continuedev/continue/pull/11870
description: >-
  This is how a cut or garbled call looks with gpt-oss: no call, and an error that quotes the model's text. A client
  showed it as an unknown error.
tools: [{name: lookup}]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", thinking: Look it up.}, done: false}
    - data: "{\"error\":\"error parsing tool call: raw='{\\\"city\\\":\\\"Par', err=unexpected end of JSON input\"}"
expect:
  reasoning: Look it up.
  ending: error
  error: "error parsing tool call: raw='{\"city\":\"Par', err=unexpected end of JSON input"
