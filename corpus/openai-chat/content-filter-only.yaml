format: 2
title: The only signal is the finish reason content_filter
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/openai/openai-agents-python/pull/3897]
description: >-
  The content filter, one of OpenAI's documented reasons, ends the turn before any text. A client skipped the chunk
  because its delta was empty, and reported a blocked request as an empty answer.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: content_filter}]}
    - data: "[DONE]"
expect:
  ending: content_filter
