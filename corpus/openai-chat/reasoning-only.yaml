format: 2
title: The turn stops after its reasoning, with no answer
protocol: openai-chat
provider: DeepSeek
provenance: reconstructed
sender: compatible
tags: [endings, reasoning]
sources: [https://github.com/openclaw/openclaw/issues/91604]
description: >-
  DeepSeek sometimes ends normally with only reasoning. That is no answer, and must not be shown as one.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: Nothing to add.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  reasoning: Nothing to add.
  ending: stop
tolerate:
  - name: rejects-empty-answer
    why: An application may have no use for a turn without an answer.
    ending: error
