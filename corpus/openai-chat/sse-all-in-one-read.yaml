format: 2
title: The whole stream comes in one read
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [framing]
description: >-
  A proxy can buffer the body. A client that takes one event from each read loses the rest.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Good}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " day"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
  cuts: []
expect:
  text: Good day
  ending: stop
