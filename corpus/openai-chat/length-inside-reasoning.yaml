format: 2
title: The token limit is spent on reasoning
protocol: openai-chat
provider: OpenRouter
provenance: synthetic
sender: compatible
tags: [endings, truncation, reasoning]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml]
description: >-
  The token limit falls before any answer begins. OpenRouter was recorded so, with `reasoning` as the name of the field.
  A client that holds the reasoning until the first text loses it.
non_streamed: true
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
