format: 2
title: Text arrives after the finish reason length
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, truncation, content]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  Unlike a call, late text only adds to the output. It is kept, and the ending is still length.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    # The text is late.
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: length
