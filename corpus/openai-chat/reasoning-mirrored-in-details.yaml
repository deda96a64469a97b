format: 2
title: The same reasoning is in a field and in reasoning_details
protocol: openai-chat
provider: Doubleword
provenance: reconstructed
sender: compatible
tags: [reasoning]
sources: [https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/doubleword/finish_reason_matrix/streaming_tool_calls.yaml]
description: >-
  Doubleword sends each thought both ways. A client that reads both doubles it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A greeting., reasoning_details: [{type: reasoning.text, index: 0, text: A greeting.}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
