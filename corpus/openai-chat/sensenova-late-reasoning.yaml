format: 2
title: Reasoning arrives after the finish reason
protocol: openai-chat
provider: SenseNova
provenance: reconstructed
sender: compatible
tags: [late-content, reasoning]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  SenseNova sends one more chunk after the finish reason on every request with high reasoning effort. A client took
  that for a protocol error and threw the whole turn away.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # The reasoning is late.
    - data: {choices: [{index: 0, delta: {reasoning_content: A greeting.}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
