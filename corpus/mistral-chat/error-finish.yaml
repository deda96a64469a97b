format: 2
title: The finish reason is error
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [errors, endings]
sources: [https://github.com/mistralai/client-python/issues/74]
description: >-
  Mistral has ended streams with this reason, and its types list it. A client that maps what it does not know to stop
  reports a failed turn as a whole answer.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    # No message comes with it.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: error}]}
    - data: "[DONE]"
expect:
  text: The capital
  ending: error
