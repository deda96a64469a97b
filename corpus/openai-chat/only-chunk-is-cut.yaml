format: 2
title: The first chunk is also the last, and its reason is length
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [endings, truncation]
description: >-
  A client that builds its state from the first chunk, and reads endings only from later ones, misses the reason.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  text: The
  ending: length
