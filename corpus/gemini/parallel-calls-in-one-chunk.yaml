format: 2
title: Two calls are parts of the same chunk
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources:
  - https://github.com/bigduu/Bamboo-agent/issues/353
  - https://github.com/omnigent-ai/omnigent/pull/28
  - https://github.com/jeremychone/rust-genai/pull/173
description: >-
  A chunk can hold several calls. One client read only the first part, and another gave every call the index 0 and
  joined their arguments.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, args: {city: Paris}}}, {functionCall: {name: clock, args: {zone: CET}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
    - {name: clock, input: {zone: CET}}
  ending: stop
