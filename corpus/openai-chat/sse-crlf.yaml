format: 2
title: Lines end in CRLF
protocol: openai-chat
provider: Perplexity
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/perplexity/testdata/TestClient/Scoreboard/sonar-reasoning-pro_thinking/GenStream-TopLogprobs.yaml]
description: >-
  Perplexity ends its lines with CRLF. A client that looks for two line feeds never finds the end of an event.
wire:
  frames:
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Hello\",\"role\":\"assistant\"},\"finish_reason\":null}]}\r\n\r\n"
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\r\n\r\n"
    - raw: "data: [DONE]\r\n\r\n"
expect:
  text: Hello
  ending: stop
