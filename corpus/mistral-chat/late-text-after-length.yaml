format: 2
title: Text arrives after the finish reason length
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, truncation, content]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  Unlike a call, late text only adds to the output. It is kept, and the ending is still length. No source shows
  Mistral sending this, but the fix proposed in the cited thread covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    # The text is late.
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: length
