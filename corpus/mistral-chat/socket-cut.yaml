format: 2
title: The socket is cut in the middle of the answer
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [truncation]
description: >-
  The HTTP body never gets its last chunk. A client that swallows the transport error reports half an answer as whole.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " of"}, finish_reason: null}]}
  abort: true
expect:
  text: The capital of
  ending: cut
