format: 2
title: A byte order mark comes before the first frame
protocol: gemini
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The SSE standard strips it. A client that keeps it does not recognise the first line, and loses the start of the
  answer. No server is known to send this.
wire:
  frames:
    - raw: "\ufeffdata: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\"It is\"}]}}]}\n\n"
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}],\"modelVersion\":\"m\"}\n\n"
expect:
  text: It is sunny.
  ending: stop
