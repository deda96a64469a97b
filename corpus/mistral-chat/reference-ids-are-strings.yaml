format: 2
title: A reference names its sources by strings
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [envelope, content]
sources: [https://github.com/mistralai/client-python/issues/325]
description: >-
  A reference's ids may be numbers or strings. The official SDK once took only numbers, and failed the turn.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Paris}, finish_reason: null}]}
    # Not a number.
    - data: {choices: [{index: 0, delta: {content: [{type: reference, reference_ids: [atlas]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " it is."}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Paris it is.
  ending: stop
