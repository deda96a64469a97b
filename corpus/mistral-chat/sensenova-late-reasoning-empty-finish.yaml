format: 2
title: Reasoning is late, and the earlier chunks have an empty finish reason
protocol: mistral-chat
provenance: synthetic
sender: guarded
tags: [late-content, reasoning, endings]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The twin of the SenseNova case for Chat. An empty finish reason means not yet, and the real one does not end the
  stream. No source shows Mistral sending this. The fix proposed in the cited thread covers late reasoning in its
  Mistral parser too, but says nothing of the empty reason.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # An empty reason is no reason.
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    # The reasoning is late.
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: " Be brief."}]}]}, finish_reason: ""}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting. Be brief.
  ending: stop
