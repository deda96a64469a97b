format: 2
title: The socket is cut in the middle of the answer
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [truncation]
description: >-
  The connection drops, so the HTTP body never gets its last chunk. A client that swallows the transport error reports
  half an answer as whole.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " of"}, finish_reason: null}]}
  abort: true
expect:
  text: The capital of
  ending: cut
