format: 2
title: No space follows the data field name
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [framing]
sources: [https://github.com/googleapis/python-genai/pull/2584, https://github.com/davidmigloz/langchain_dart/pull/789]
description: >-
  The SSE standard makes the space optional. Google's Python SDK matched it as part of the prefix, and failed on the
  frames of a server that the report does not name. googleai_dart fixed the same fault.
wire:
  frames:
    - raw: "data:{\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\"It is\"}]}}]}\n\n"
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}],\"modelVersion\":\"m\"}\n\n"
expect:
  text: It is sunny.
  ending: stop
