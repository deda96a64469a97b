format: 2
title: Reasoning arrives after the finish reason
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, reasoning]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The twin of the SenseNova case for Chat. A client that takes the finish reason for the end of the stream fails the
  turn, or loses the last thought. No source shows Mistral sending this, but the fix proposed in the cited thread
  covers its Mistral parser too.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    # The reasoning is late.
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
