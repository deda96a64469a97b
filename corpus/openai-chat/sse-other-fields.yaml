format: 2
title: Events have a name, and a retry block comes first
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [framing]
sources:
  - https://github.com/openai/openai-python/issues/2722
  - https://github.com/openai/openai-go/pull/621
description: >-
  An event named message is the same as an unnamed one, and retry carries no data. Two of OpenAI's SDKs failed on a
  block without data. A client that wants each block to begin with data: loses the answer.
wire:
  frames:
    - raw: "retry: 3000\n\n"
    - raw: "event: message\ndata: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\n"
    - raw: "event: message\ndata: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\n"
    - raw: "event: message\ndata: [DONE]\n\n"
expect:
  text: Hello
  ending: stop
