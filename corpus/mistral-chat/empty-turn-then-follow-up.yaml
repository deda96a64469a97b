format: 2
title: The user goes on after an empty answer
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [history]
sources:
  - https://github.com/OpenHands/OpenHands/issues/8685
description: >-
  Mistral refuses an assistant message with no content and no calls. The turn may be dropped, or given a placeholder.
model: mistral-large-latest
modes: [follow-up]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: mistral-large-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  ending: stop
next: [empty-assistant-message]
