format: 2
title: The error is a string, not an object
protocol: openai-chat
provenance: synthetic
sender: compatible
tags: [errors, off-spec]
description: >-
  A client that reads a message from inside the error crashes on this one, or skips it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: '{"error":"The model is overloaded."}'
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model is overloaded.
