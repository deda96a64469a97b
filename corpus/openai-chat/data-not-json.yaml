format: 2
title: A frame is not JSON
protocol: openai-chat
provider: Manifest
provenance: reconstructed
sender: compatible
tags: [envelope, framing, off-spec]
sources: [https://github.com/mnfst/llm-gateway/issues/2053]
description: >-
  The Manifest gateway wrapped its upstream's comments as data. A client may skip one or fail, but must not end the turn
  there as if it were whole.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: ": processing"
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
