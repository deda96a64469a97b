format: 2
title: An error frame interrupts the answer
protocol: openai-chat
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/sashabaranov/go-openai/pull/396]
description: >-
  The status was already 200, so OpenAI sends the error as data. A client that skips frames without choices reports a
  success, or loses the message.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    # Not a chunk.
    - data: '{"error":{"message":"The model stopped responding.","type":"server_error","param":null,"code":null}}'
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model stopped responding.
