format: 2
title: Unfinished chunks have no finish_reason key
protocol: openai-chat
provider: xAI
provenance: reconstructed
sender: compatible
tags: [envelope]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai-compatible/src/chat/__fixtures__/xai-tool-call.chunks.txt]
description: >-
  xAI leaves the key out until it has a value. A client that indexes it crashes on the first chunk.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
