format: 2
title: The user goes on after thinking and an answer
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources:
  - https://github.com/vercel/ai/issues/17930
description: >-
  A client that joins both chunks into one string tells the model that it said its reasoning aloud.
model: magistral-medium-latest
modes: [follow-up]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: magistral-medium-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
next: [foreign-reasoning, thinking-dropped, thinking-as-text]
