format: 1
title: The token limit is spent on reasoning
protocol: openai-chat
provenance: synthetic
tags: [endings, truncation, reasoning]
description: >-
  No answer ever begins. A client that holds the reasoning until the first text loses it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: The user asks}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: " about"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  reasoning: The user asks about
  ending: length
