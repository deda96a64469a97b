format: 2
title: Arguments stream as pieces at JSON paths
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/vercel/ai/pull/13929]
description: >-
  Only the first part of a call has its name, a string comes in pieces, and an empty functionCall ends the call. Only
  a request with streamFunctionCallArguments gets this stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.city", stringValue: Par, willContinue: true}], willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.city", stringValue: is}], willContinue: true}}]}}]}
    # The end of the first call.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.city", stringValue: Rome}], willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
    - {name: lookup, input: {city: Rome}}
  ending: stop
