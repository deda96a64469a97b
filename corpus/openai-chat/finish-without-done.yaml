format: 2
title: The body ends after the finish reason, with no [DONE]
protocol: openai-chat
provider: MiniMax
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [endings]
sources: [https://github.com/milind-soni/OpenMausBot/pull/1200]
description: >-
  MiniMax closes the stream after its last chunk. A client that wanted [DONE] threw whole answers away.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # No [DONE] follows.
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
expect:
  text: Hello
  ending: stop
