format: 2
title: One event has two data lines
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The lines are joined before they are parsed. A client that parses each line fails, or skips both.
wire:
  frames:
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\ndata: \"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\n"
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\n"
    - raw: "data: [DONE]\n\n"
expect:
  text: Hello
  ending: stop
