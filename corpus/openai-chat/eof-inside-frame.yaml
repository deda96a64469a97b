format: 1
title: The body ends inside a frame
protocol: openai-chat
provenance: synthetic
tags: [framing, truncation]
description: >-
  The last line is half a chunk. A client that skips what it cannot parse, and then supplies stop, hides the loss.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - raw: 'data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1767000000,"model":"m","choices":[{"index":0,"delta":{"content":" '
expect:
  text: The capital
  ending: cut
