format: 2
title: No space follows the colon
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [framing]
sources:
  - https://github.com/aaif-goose/goose/issues/6169
  - https://github.com/aaif-goose/goose/pull/7929
description: >-
  The space after data: is optional, and a provider that the report does not name left it out. A client that required it
  skipped every frame, and showed nothing.
wire:
  frames:
    - raw: "data:{\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\n"
    - raw: "data:{\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\n"
    - raw: "data:[DONE]\n\n"
expect:
  text: Hello
  ending: stop
