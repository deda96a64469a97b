format: 2
title: An error follows some text
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/ollama/ollama/blob/934dd9e19644c2c8152d3b256105078c8af3f626/docs/api/errors.mdx]
description: >-
  After the status 200 an error is a line with only that key. A client that passes over lines which do not fit its
  schema never tells the application.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sun"}, done: false}
    - data: '{"error":"an error was encountered while running the model"}'
expect:
  text: It is sun
  ending: error
  error: an error was encountered while running the model
