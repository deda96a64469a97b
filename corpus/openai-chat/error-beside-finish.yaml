format: 2
title: An error comes beside the finish reason error
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/damianvtran/local-operator/pull/223]
description: >-
  OpenRouter reports a failure in the middle of a stream like this. A client read only the choice, took the reason for
  an unusual success, and lost the message.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    # The message is beside the choices.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: error}], error: {code: 502, message: The model is overloaded.}}
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
  error: The model is overloaded.
