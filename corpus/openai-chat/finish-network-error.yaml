format: 2
title: The finish reason is network_error
protocol: openai-chat
provider: Z.ai
provenance: reconstructed
sender: compatible
tags: [endings, errors, off-spec]
sources: [https://github.com/theopenco/llmgateway/pull/1588]
description: >-
  Z.ai ends a failed stream with this word. A client need not know it, but must not call it stop.
model: glm-4.7
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: network_error}]}
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
tolerate:
  - name: unknown-word
    why: Only knowledge of the provider shows that this is an error.
    ending: cut
