format: 2
title: A read ends between CR and LF
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  A client that takes the CR and the LF for two line endings sees a blank line, and ends the event after its first
  data line.
wire:
  frames:
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\r\ndata: \"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\r\n\r\n"
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\r\n\r\n"
    - raw: "data: [DONE]\r\n\r\n"
  cuts: [92]  # after the first CR
expect:
  text: Hello
  ending: stop
