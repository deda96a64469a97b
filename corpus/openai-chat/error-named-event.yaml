format: 2
title: An error comes as a named event
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [errors, framing]
sources: [https://github.com/sashabaranov/go-openai/pull/1057]
description: >-
  Groq names its error events, though other Chat events have no name. A client reported a JSON error in place of the
  message. One that listens only to unnamed events never sees it.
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
