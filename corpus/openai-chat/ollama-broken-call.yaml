format: 2
title: A failure in the middle of the stream shows only as an empty chunk
protocol: openai-chat
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [endings, truncation]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The model wrote a call that the `qwen3` parser refused. The error went to the server's log, and the body ends cleanly.
  A client that supplies stop reports half a turn as a whole one.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"id":"chatcmpl-94","object":"chat.completion.chunk","created":1798774003,"model":"smollm2-strict","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"One"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-94","object":"chat.completion.chunk","created":1798774003,"model":"smollm2-strict","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" moment"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-94","object":"chat.completion.chunk","created":1798774003,"model":"smollm2-strict","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}'
    # No error, no finish reason and no [DONE] follow.
    - data: '{"id":"chatcmpl-94","object":"chat.completion.chunk","created":1798774004,"model":"","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}'
expect:
  text: One moment.
  ending: cut
