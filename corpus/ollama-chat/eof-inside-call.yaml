format: 2
title: The body ends inside the line of a call
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  Ollama never sends half a call, but a network can cut its line. A client that mends the JSON runs the tool with part
  of its input, and one that drops the line must not report a stop.
tools: [{name: lookup}]
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: I will check.}, done: false}
    - raw: '{"model":"m","created_at":"2026-01-01T00:00:00.123456Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1","function":{"index":0,"name":"lookup","arguments":{"city":"Par'
expect:
  text: I will check.
  ending: cut
