format: 1
title: Lines end with CRLF, and reads end between the two bytes
protocol: gemini
provenance: synthetic
tags: [framing]
description: >-
  CRLF is Gemini's usual line end. A client that splits events at two line feeds finds none.
wire:
  frames:
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\"It is\"}]}}]}\r\n\r\n"
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}]}\r\n\r\n"
  cuts: [79, 81]
expect:
  text: It is sunny.
  ending: stop
