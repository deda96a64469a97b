format: 2
title: The finish reason is model_length
protocol: mistral-chat
provenance: synthetic
sender: guarded
tags: [endings, truncation]
sources: [https://github.com/laravel/ai/pull/955]
description: >-
  Mistral's types for whole responses have this reason for a full context window. A client that knows only length
  calls a cut answer finished. A client mended this. Mistral's types for streams do not list the reason.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital of}, finish_reason: null}]}
    # Not length.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: model_length}]}
    - data: "[DONE]"
expect:
  text: The capital of
  ending: length
