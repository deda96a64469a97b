format: 2
title: Three lines say `done`
protocol: ollama-chat
provider: 9router
provenance: reconstructed
sender: compatible
tags: [endings, off-spec]
sources: [https://github.com/decolua/9router/pull/3546]
description: >-
  A gateway that imitates Ollama ended each stream three times, with no reason and no counts. A client that finishes at
  each of them ends its turn more than once.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true}
    - data: {message: {role: assistant, content: ""}, done: true}
    - data: {message: {role: assistant, content: ""}, done: true}
expect:
  text: It is sunny.
  ending: stop
