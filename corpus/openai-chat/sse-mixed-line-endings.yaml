format: 2
title: An event ends with LF and then CRLF
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  Each line may end in its own way. A client that looks for a doubled ending finds none.
wire:
  frames:
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\r\n"
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\r\n"
    - raw: "data: [DONE]\n\r\n"
expect:
  text: Hello
  ending: stop
