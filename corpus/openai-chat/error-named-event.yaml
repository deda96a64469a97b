format: 1
title: An error comes as a named event
protocol: openai-chat
provenance: synthetic
tags: [errors, framing]
description: >-
  Other Chat events have no name. A client that listens only to unnamed ones never sees the error.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - event: error
      data: '{"error":{"message":"The model is overloaded.","type":"server_error"}}'
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model is overloaded.
