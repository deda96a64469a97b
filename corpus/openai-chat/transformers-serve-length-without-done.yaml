format: 2
title: "A reply that hits its token limit ends with no [DONE]"
protocol: openai-chat
provider: transformers serve
provenance: recorded
sender: compatible
tags: [endings, truncation]
sources: [https://github.com/huggingface/transformers/blob/125fecee7d1ef0a34a16ec00dc0db4432d4e1638/src/transformers/cli/serving/chat_completion.py]
description: >-
  `transformers serve` (5.27.1) never sends [DONE]: the body ends after the finish reason, here `length`. Its other
  chunks have no `finish_reason` key at all. A client that waits for [DONE] never ends the turn.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id":"c7ee38d2-4dbb-4b12-b0c2-e90292855b34","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798713335,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
    - data: '{"id":"c7ee38d2-4dbb-4b12-b0c2-e90292855b34","choices":[{"delta":{"content":"Paris"},"index":0}],"created":1798713335,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
    - data: '{"id":"c7ee38d2-4dbb-4b12-b0c2-e90292855b34","choices":[{"delta":{"content":" is"},"index":0}],"created":1798713335,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
    - data: '{"id":"c7ee38d2-4dbb-4b12-b0c2-e90292855b34","choices":[{"delta":{"content":" a"},"index":0}],"created":1798713335,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
    - data: '{"id":"c7ee38d2-4dbb-4b12-b0c2-e90292855b34","choices":[{"delta":{"content":" city"},"index":0}],"created":1798713335,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
    # The body ends after this frame.
    - data: '{"id":"c7ee38d2-4dbb-4b12-b0c2-e90292855b34","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798713335,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
expect:
  text: Paris is a city
  ending: length
