format: 2
title: Every chunk has the finish reason stop
protocol: openai-chat
provider: gcli2api
provenance: reconstructed
sender: compatible
tags: [endings, late-content]
sources: [https://github.com/su-kaka/gcli2api/issues/403]
description: >-
  gcli2api, a gateway for Gemini, marked each chunk as the last. Clients stopped after the first thought, and never saw
  the answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The reason is already here.
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A greeting.}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  reasoning: A greeting.
  ending: stop
