format: 2
title: Text arrives after the finish reason
protocol: openai-chat
provider: opencode
provenance: reconstructed
sender: compatible
tags: [late-content, content]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  One of opencode's hosted models sent text after the finish reason. A client that had already closed the turn failed
  it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # The text is late.
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
