format: 2
title: The halves of an emoji are in two deltas
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [content, framing]
description: >-
  A server that counts in UTF-16 can split a pair of escapes. A client that decodes each delta to UTF-8 replaces both
  halves.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: '{"id":"chatcmpl-1","object":"chat.completion.chunk","created":1767000000,"model":"m","choices":[{"index":0,"delta":{"content":"Hi \ud83d","role":"assistant"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-1","object":"chat.completion.chunk","created":1767000000,"model":"m","choices":[{"index":0,"delta":{"content":"\ude42"},"finish_reason":null}]}'
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "Hi 🙂"
  ending: stop
tolerate:
  - name: rejects-stream
    why: Half a pair is not valid Unicode, and strict JSON parsers refuse it.
    ending: error
