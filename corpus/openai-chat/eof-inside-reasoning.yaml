format: 2
title: The body ends during the reasoning
protocol: openai-chat
provider: DeepSeek
provenance: reconstructed
sender: compatible
tags: [endings, truncation, reasoning]
sources: [https://github.com/tetsuo-ai/agenc-core/pull/2492]
description: >-
  A proxy closed the body cleanly after DeepSeek had reset the stream. A client stored the turn as a finished answer
  with no text.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: The user asks}, finish_reason: null}]}
expect:
  reasoning: The user asks
  ending: cut
