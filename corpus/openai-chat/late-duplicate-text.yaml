format: 2
title: The text is sent again after the finish reason
protocol: openai-chat
provider: opencode
provenance: reconstructed
sender: compatible
tags: [late-content, content]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  One of opencode's hosted models answered OK and, after the finish reason, OK again. The wire says OKOK. A client
  cannot tell a duplicate from a repeated word, so it must not remove either.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: OK}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # The same text again.
    - data: {choices: [{index: 0, delta: {content: OK}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: OKOK
  ending: stop
