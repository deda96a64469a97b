format: 2
title: Reasoning comes in a field called deliberation
protocol: openai-chat
provider: Acme
provenance: reconstructed
sender: compatible
tags: [reasoning]
sources: [https://example.com/acme/issues/1]
description: Acme has a name of its own for reasoning. A client that does not know it shows none.
model: acme-1
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: acme-1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, deliberation: A greeting.}}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
reader_misreads: [reasoning]
