format: 2
title: Lines end in CRLF
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  A client that looks for two line feeds never finds the end of an event. No source shows Mistral sending this.
wire:
  frames:
    - raw: "data: {\"id\":\"5f0c1e7a\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"p\":\"abcdef\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\r\n\r\n"
    - raw: "data: {\"id\":\"5f0c1e7a\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"p\":\"abcdef\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}]}\r\n\r\n"
    - raw: "data: [DONE]\r\n\r\n"
expect:
  text: Hello
  ending: stop
