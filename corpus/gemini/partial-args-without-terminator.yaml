format: 2
title: The last piece of the arguments also ends the call
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/vercel/ai/pull/14362]
description: >-
  With an array argument, no empty functionCall follows: the last piece just lacks willContinue. A client that waited
  for the empty one never ran the tool. Only a request with streamFunctionCallArguments gets this stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.cities[0]", stringValue: Paris}], willContinue: true}}]}}]}
    # No willContinue, so the call is whole.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.cities[1]", stringValue: Rome}]}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {cities: [Paris, Rome]}}
  ending: stop
