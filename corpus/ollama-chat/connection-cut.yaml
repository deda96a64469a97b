format: 2
title: The connection is cut in the middle of the answer
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [truncation, errors]
description: >-
  The socket closes before the end of the HTTP body, as when the server is killed. A client that swallows the transport
  error reports half an answer as whole.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sun"}, done: false}
  abort: true
expect:
  text: It is sun
  ending: cut
