format: 2
title: Text comes before two calls, of which the first is signed
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources:
  - https://github.com/nanbingxyz/5ire/issues/405
  - https://github.com/langchain-ai/langchain-google/issues/1706
description: >-
  The signature must go back on the call that had it, in either base64 alphabet. A stand-in passes Gemini's check and
  loses the model's reasoning. The text should go back too.
model: gemini-3-flash-preview
modes: [loop]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: I will check both.}]}}]}
    # Only the first call of a step is signed.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}, thoughtSignature: "++//Zmlyc3Q="}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_2, name: lookup, args: {city: Rome}}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  text: I will check both.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
next: [call-signature-lost, call-signature-replaced, text-dropped, id-on-one-side]
