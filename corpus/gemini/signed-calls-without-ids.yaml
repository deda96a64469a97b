format: 2
title: Two calls of one tool have no ids, and one signature
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [history, tool-identity]
sources:
  - https://github.com/cloudwego/eino-ext/issues/571
  - https://github.com/pipecat-ai/pipecat/pull/3420
description: >-
  The calls go back together, and then their responses in one content. Only their order says which response is whose.
  Clients made a content of each response, or a step of each call, and were refused.
model: gemini-3-flash-preview
modes: [loop]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, args: {city: Paris}}, thoughtSignature: "++//Zmlyc3Q="}]}}]}
    # No id and no signature.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, args: {city: Rome}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
    - {name: lookup, input: {city: Rome}}
  ending: stop
next: [responses-split, call-signature-lost, call-signature-replaced, id-on-one-side]
