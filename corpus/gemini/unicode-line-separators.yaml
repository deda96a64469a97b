format: 1
title: The text has Unicode line separators
protocol: gemini
provenance: synthetic
tags: [framing, content]
description: >-
  JSON leaves U+2028, U+2029 and U+0085 unescaped, and SSE does not end lines at them. Python's splitlines does, which
  breaks the frame.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "Paris\u2028Rome\u2029Oslo\u0085Bern"}]}, finishReason: STOP}]}
expect:
  text: "Paris\u2028Rome\u2029Oslo\u0085Bern"
  ending: stop
