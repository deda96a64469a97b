format: 1
title: The same reasoning is in two fields
protocol: openai-chat
provenance: synthetic
tags: [reasoning]
description: >-
  A server can send both names, to suit every client. One that reads both doubles the reasoning.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: A greeting., reasoning_content: A greeting.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
