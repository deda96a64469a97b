format: 2
title: An error follows a whole call
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [errors, tool-identity]
sources: [https://github.com/ollama/ollama/blob/934dd9e19644c2c8152d3b256105078c8af3f626/docs/api/errors.mdx]
description: >-
  The turn has failed, though it has a call. A client that reports a tool turn whenever it saw a call hides the error.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: '{"error":"the model runner has stopped"}'
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: error
  error: the model runner has stopped
