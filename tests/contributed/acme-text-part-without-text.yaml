format: 2
title: An empty text part has no text key
protocol: openai-chat
provider: Acme
provenance: reconstructed
sender: compatible
tags: [content, off-spec]
sources: [https://example.com/acme/issues/2]
description: Acme leaves out empty strings, and sends no [DONE]. A client that indexes the part crashes.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: text}]}}]}
    - data: {choices: [{index: 0, delta: {content: [{type: text, text: Hello}]}, finish_reason: stop}]}
expect:
  text: Hello
  ending: stop
