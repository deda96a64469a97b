format: 2
title: "[DONE] comes, but no finish reason"
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [endings]
description: >-
  Good clients differ on whether to trust it, but the turn must end once and keep its text. No source shows Mistral
  sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    # No chunk had a finish reason.
    - data: "[DONE]"
expect:
  text: Hello world
  ending: cut
