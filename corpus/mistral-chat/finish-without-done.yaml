format: 2
title: The body ends after the finish reason, with no [DONE]
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [endings]
description: >-
  A client that ends the turn only at [DONE] never ends it. Any proxy that gives up can end a body in this way.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # No [DONE] follows.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
expect:
  text: Hello
  ending: stop
