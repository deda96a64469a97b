format: 2
title: Neighbouring text deltas are equal, or extend each other
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A model can repeat itself, and each delta is new text. A client that takes one for a duplicate, or for a snapshot,
  drops real words.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ha}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ha}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "haha!"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "hahahaha!"
  ending: stop
