format: 2
title: An error frame has its message at the top level
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [errors, off-spec]
description: >-
  There is no error key, only an object that says it is one. A client that skips it and trusts [DONE] reports a
  success.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: '{"object":"error","message":"The model is overloaded.","type":"InternalServerError","code":500}'
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model is overloaded.
