format: 2
title: The error is a string, not an object
protocol: openai-chat
provider: transformers serve
provenance: synthetic
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/huggingface/transformers/blob/125fecee7d1ef0a34a16ec00dc0db4432d4e1638/src/transformers/cli/serving/chat_completion.py]
description: >-
  `transformers serve` writes its error as a string, though without the [DONE] that follows here. A client that reads a
  message from inside the error crashes on this one, or skips it.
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
