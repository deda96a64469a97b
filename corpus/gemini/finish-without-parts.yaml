format: 2
title: The last content has a role and no parts
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, envelope]
sources: [https://github.com/pydantic/pydantic-ai/pull/2631]
description: >-
  STOP comes in a candidate with nothing to say. A client raised an error on it, though the turn was whole.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
    # No parts.
    - data: {candidates: [{content: {role: model}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
