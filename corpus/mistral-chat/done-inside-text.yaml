format: 2
title: The answer contains the word [DONE]
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  A model can write anything. Only an event whose whole data is [DONE] ends the stream. A client that searches each
  line for it stops early.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "It ends with "}, finish_reason: null}]}
    # The model wrote this.
    - data: {choices: [{index: 0, delta: {content: "data: [DONE]"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " and no more."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "It ends with data: [DONE] and no more."
  ending: stop
