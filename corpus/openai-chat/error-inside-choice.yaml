format: 2
title: The error is inside the choice
protocol: openai-chat
provenance: synthetic
sender: guarded
tags: [errors, off-spec]
sources: [https://github.com/genkit-ai/genkit/pull/6259]
description: >-
  The finish reason says that the turn failed, and the message is beside it. A client that looks only at the top level
  cannot say why, and one was changed to look here too.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: error, error: {code: 502, message: The model is overloaded.}}]}
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model is overloaded.
