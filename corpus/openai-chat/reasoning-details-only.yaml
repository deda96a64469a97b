format: 2
title: The reasoning is only in reasoning_details
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [reasoning]
description: >-
  Gateways usually mirror these entries in a plain field. A client that relies on the mirror drops the reasoning.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_details: [{type: reasoning.text, index: 0, text: A gree}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.text, index: 0, text: ting.}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
