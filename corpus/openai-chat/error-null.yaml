format: 2
title: Healthy chunks have a null error
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [errors, envelope]
description: >-
  A server that writes every key sends error: null, and the model can write the word too. A client that looks for the
  key fails a good turn.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: 'No "error" here.'}, finish_reason: null}], error: null}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: 'No "error" here.'
  ending: stop
