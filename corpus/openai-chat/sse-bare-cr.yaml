format: 2
title: Lines end in a bare CR
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The standard allows it. A client that splits at line feeds sees one endless line.
wire:
  frames:
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hi\",\"role\":\"assistant\"},\"finish_reason\":null}]}\r\r"
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\r\r"
    - raw: "data: [DONE]\r\r"
expect:
  text: Hi
  ending: stop
