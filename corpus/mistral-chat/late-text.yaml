format: 2
title: Text arrives after the finish reason
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, content]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The last words of the answer follow the finish reason. A client that had already closed the turn failed it. No
  source shows Mistral sending this, but the fix proposed in the cited thread covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    # The text is late.
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
