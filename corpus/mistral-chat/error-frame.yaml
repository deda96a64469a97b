format: 2
title: An error frame interrupts the answer
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [errors, off-spec]
description: >-
  The status was already 200, so the error comes as data, here in the shape of compatible servers, since Mistral's
  types have none. A client that skips frames without choices reports a success, or loses the message.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    # Not a chunk.
    - data: '{"error":{"message":"The model stopped responding.","type":"server_error","param":null,"code":null}}'
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model stopped responding.
