format: 2
title: No blank line follows the last frame
protocol: gemini
provenance: reconstructed
sender: vendor
tags: [framing, truncation]
sources: [https://github.com/google-gemini/gemini-cli/issues/29059]
description: >-
  The connection is lost just before the last blank line. The frame with the finish reason is whole JSON, but its event
  never ends. A client may read it, or drop it and report a cut. It may not drop it and report a stop. The report used a
  made-up stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - raw: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\" sunny.\"}]},\"finishReason\":\"STOP\"}],\"modelVersion\":\"m\"}\n"
expect:
  text: It is sunny.
  ending: stop
