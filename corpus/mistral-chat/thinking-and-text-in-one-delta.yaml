format: 1
title: One delta holds a thinking part and a text part
protocol: mistral-chat
provenance: synthetic
tags: [reasoning, content]
description: >-
  The content is a list, and the thought can end in the chunk where the answer begins. A client that reads one part
  loses the other.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A gree}]}]}, finish_reason: null}]}
    # Two parts.
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: ting.}]}, {type: text, text: Hel}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: lo}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
