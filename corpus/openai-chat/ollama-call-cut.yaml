format: 2
title: A call that the token limit cut leaves one chunk, which is the finish
protocol: openai-chat
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [truncation, endings]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Ollama holds a call back until it is whole, so nothing of this one is sent. The first chunk is also the last, and has
  the role and `length`.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798773809,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}'
    - data: "[DONE]"
expect:
  ending: length
