format: 2
title: The answer contains the word [DONE]
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [framing, content]
sources: [https://github.com/BerriAI/litellm/issues/31562]
description: >-
  A model can write [DONE], and only an event whose whole data is that word ends the stream. A client that searches each
  line for it stops early.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "It ends with "}, finish_reason: null}]}
    # The model wrote this.
    - data: {choices: [{index: 0, delta: {content: "data: [DONE]"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " and no more."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "It ends with data: [DONE] and no more."
  ending: stop
