format: 2
title: Some text deltas look like other JSON values
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A model can write each of these as a token, and each is text. A client that tests a delta for truth in a loose
  language, or filters the word null, drops it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "x = 1"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "0"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " or "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "null"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "x = 10 or null"
  ending: stop
