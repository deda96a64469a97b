format: 1
title: No space follows the data field name
protocol: gemini
provenance: reconstructed
tags: [framing]
sources: [https://github.com/googleapis/python-genai/pull/2584]
description: >-
  The SSE standard makes the space optional. An SDK that matched it as part of the prefix failed on the frame.
wire:
  frames:
    - raw: "data:{\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\"It is\"}]}}]}\n\n"
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}]}\n\n"
expect:
  text: It is sunny.
  ending: stop
