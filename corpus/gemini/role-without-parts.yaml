format: 2
title: The user speaks after a turn that had only a role
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [history, content]
sources: [https://github.com/agno-agi/agno/issues/3304]
description: >-
  A client stored the turn with an empty list of parts, and every later request was refused. It must be left out, or
  hold a placeholder.
model: gemini-2.5-pro
modes: [follow-up]
wire:
  envelope: {modelVersion: gemini-2.5-pro, responseId: response-1}
  frames:
    # No parts.
    - data: {candidates: [{content: {role: model}, finishReason: STOP}]}
expect:
  ending: stop
next: [empty-content]
