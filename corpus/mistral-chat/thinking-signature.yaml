format: 2
title: A thinking part holds only a signature
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: unknown
tags: [reasoning, history]
sources: [https://github.com/anomalyco/opencode/pull/38453]
description: >-
  Mistral's types give a thought a signature, to be sent back in the next request. That it comes in a chunk of its own
  is a guess.
model: magistral-medium-latest
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [], signature: c2ln, closed: true}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
next: [thinking-signature-dropped]
