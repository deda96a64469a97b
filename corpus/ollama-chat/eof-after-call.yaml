format: 2
title: The body ends after a whole call
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [truncation, endings]
description: >-
  More calls may have been on their way. A client that has seen a call must not make up a normal ending for it.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
