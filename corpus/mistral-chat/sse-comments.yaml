format: 2
title: Comments come before and between the events
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  A client that takes every block for an event tries to parse nothing as JSON. No source shows Mistral sending this.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - raw: ": keep-alive\n\n"
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - raw: ": keep-alive\n\n"
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
