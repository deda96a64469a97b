format: 2
title: The text has Unicode line separators
protocol: gemini
provider: Vertex AI
provenance: synthetic
sender: vendor
tags: [framing, content]
sources: [https://github.com/BerriAI/litellm/pull/30602]
description: >-
  A model can write U+2028, U+2029 and U+0085. Gemini's JSON leaves them unescaped, and SSE does not end lines at them.
  Python's splitlines does, which breaks the frame.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "Paris\u2028Rome\u2029Oslo\u0085Bern"}]}, finishReason: STOP}]}
expect:
  text: "Paris\u2028Rome\u2029Oslo\u0085Bern"
  ending: stop
