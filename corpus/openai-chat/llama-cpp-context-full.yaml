format: 2
title: A prompt that is too long gets a 400 whose code is a number
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [errors]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The error has no `param`, and has the two sizes as fields of its own. A client that wants a string for `code` loses
  the message.
wire:
  status: 400
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - raw: '{"error":{"code":400,"message":"request (1242 tokens) exceeds the available context size (512 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1242,"n_ctx":512}}'
expect:
  ending: error
  error: request (1242 tokens) exceeds the available context size (512 tokens), try increasing it
