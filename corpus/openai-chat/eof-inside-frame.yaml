format: 2
title: The body ends inside a frame
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [framing, truncation]
description: >-
  A proxy that loses its upstream can end the body in the middle of a chunk. A client that skips what it cannot parse,
  and then supplies stop, hides the loss.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - raw: 'data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1767000000,"model":"m","choices":[{"index":0,"delta":{"content":" '
expect:
  text: The capital
  ending: cut
