format: 1
title: A comment follows an event with an id
protocol: openai-chat
provenance: synthetic
tags: [framing]
description: >-
  The last id outlives its event. A client that takes it for a pending event dispatches an empty one at the comment,
  and parses that.
wire:
  frames:
    - raw: "id: 1\ndata: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\n"
    - raw: ": keep-alive\n\n"
    - raw: "id: 2\ndata: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\n"
    - raw: "data: [DONE]\n\n"
expect:
  text: Hello
  ending: stop
