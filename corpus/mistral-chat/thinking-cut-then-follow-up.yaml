format: 2
title: The user goes on after the token limit cut the thinking
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [history, truncation]
sources:
  - https://github.com/OpenHands/OpenHands/issues/8685
description: >-
  The turn has no text. A client that drops the thinking and keeps the message sends an empty one, which Mistral
  refuses.
model: magistral-medium-latest
modes: [follow-up]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: magistral-medium-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: Let me see}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  reasoning: Let me see
  ending: length
next: [empty-assistant-message]
