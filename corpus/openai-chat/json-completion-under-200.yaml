format: 2
title: The server ignores the request for a stream
protocol: openai-chat
provider: WebAI-to-API
provenance: reconstructed
sender: compatible
tags: [framing, off-spec]
sources: [https://github.com/Amm1rr/WebAI-to-API/issues/57]
description: >-
  WebAI-to-API answered a request for a stream with one whole completion. A client may read it or fail, but must not
  report an empty answer.
wire:
  headers: {content-type: application/json}
  frames:
    - raw: '{"id":"chatcmpl-1","object":"chat.completion","created":1767000000,"model":"m","choices":[{"index":0,"message":{"role":"assistant","content":"Hello"},"finish_reason":"stop"}]}'
expect:
  ending: cut
tolerate:
  - name: reads-completion
    why: The body is a valid answer, though not a stream.
    text: Hello
    ending: stop
