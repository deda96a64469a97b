format: 2
title: The user goes on after a plain answer
protocol: openai-chat
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history]
sources:
  - https://github.com/openai/openai-node/pull/1341
description: >-
  A client whose message always has a list of calls sends an empty one, which OpenAI refuses.
model: gpt-4.1
modes: [follow-up]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-4.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
next: [empty-call-list]
