format: 2
title: Empty text comes between two thoughts
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [reasoning, content]
sources: [https://github.com/earendil-works/pi/issues/9674]
description: >-
  GLM models on Mistral send empty text deltas while they think. A client took the first for the start of the answer,
  and split the reasoning there.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: null}]}
    # This does not begin the answer.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: " Be brief."}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting. Be brief.
  ending: stop
