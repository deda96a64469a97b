format: 2
title: A prompt that is too long gets a 400 in the form of Chat Completions
protocol: anthropic-messages
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The body has no `type` at its top, and its error's type is not one of Anthropic's. A client that wants Anthropic's
  form loses the message.
wire:
  status: 400
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - raw: '{"error":{"code":400,"message":"request (1242 tokens) exceeds the available context size (512 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1242,"n_ctx":512}}'
expect:
  ending: error
  error: request (1242 tokens) exceeds the available context size (512 tokens), try increasing it
