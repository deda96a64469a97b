format: 2
title: A comment follows an event with an id
protocol: openai-chat
provider: LLM Gateway
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/theopenco/llmgateway/pull/2334]
description: >-
  LLM Gateway put an id on every event, and kept slow streams alive with comments. A client took the last id for a
  pending event, dispatched an empty one at the comment, and failed to parse it.
wire:
  frames:
    - raw: "id: 1\ndata: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\n"
    - raw: ": keep-alive\n\n"
    - raw: "id: 2\ndata: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\n"
    - raw: "data: [DONE]\n\n"
expect:
  text: Hello
  ending: stop
