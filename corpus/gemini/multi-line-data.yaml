format: 2
title: One chunk is spread over two data lines
protocol: gemini
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The data lines of an event are joined before they are parsed. A client that parses each line fails. No server is known
  to send this.
wire:
  frames:
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\ndata: \"parts\":[{\"text\":\"It is\"}]}}]}\n\n"
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}],\"modelVersion\":\"m\"}\n\n"
expect:
  text: It is sunny.
  ending: stop
