format: 2
title: The text is sent again after the finish reason
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, content]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The wire says OKOK. A client cannot tell a duplicate from a repeated word, so it must not remove either. No source
  shows Mistral sending this, but the fix proposed in the cited thread covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: OK}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    # The same text again.
    - data: {choices: [{index: 0, delta: {content: OK}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: OKOK
  ending: stop
