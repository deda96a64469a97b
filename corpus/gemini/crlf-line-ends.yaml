format: 2
title: Lines end with CRLF, and reads end between the two bytes
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [framing]
sources: [https://github.com/charmbracelet/fantasy/blob/f6d4d1e3022229bd6e77717416336bf50e1693ad/providertests/testdata/TestGoogleCommon/gemini-3-pro-preview/multi_tool_streaming.yaml]
description: >-
  CRLF is Gemini's usual line end. A client that splits events at two line feeds finds none.
wire:
  frames:
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\"It is\"}]}}]}\r\n\r\n"
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}],\"modelVersion\":\"m\"}\r\n\r\n"
  cuts: [79, 81]
expect:
  text: It is sunny.
  ending: stop
