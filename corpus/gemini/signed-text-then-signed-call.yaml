format: 2
title: A text part and a call each have a signature
protocol: gemini
provider: Gemini
provenance: synthetic
sender: vendor
tags: [history, reasoning]
sources:
  - https://github.com/anomalyco/opencode/pull/43984
  - https://github.com/ENTERPILOT/GoModel/pull/894
description: >-
  A client with room for one signature in a turn loses the other. Gemini checks the call's, and only recommends
  returning the text's.
model: gemini-3-flash-preview
modes: [loop]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Checking., thoughtSignature: "++//dGV4dA=="}]}}]}
    # Another signature.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}, thoughtSignature: "++//Y2FsbA=="}]}, finishReason: STOP}]}
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
next: [call-signature-lost, call-signature-replaced, text-signature-lost]
