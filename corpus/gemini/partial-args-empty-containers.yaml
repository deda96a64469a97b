format: 2
title: An empty list and an empty object are streamed as their terminators alone
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/vercel/ai/blob/main/packages/google/CHANGELOG.md]
description: >-
  A piece with no value, whose path ends in [] or {}, closes a list or an object. An empty one has no other piece.
  @ai-sdk/google dropped such lists before 4.0.105, and misread such objects before 4.0.131. Only a request with
  streamFunctionCallArguments gets this stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
    # This terminator follows an element, and adds nothing.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.cities[0]", stringValue: Paris}, {jsonPath: "$.cities[]"}], willContinue: true}}]}}]}
    # These two are all that is said of their keys.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.avoid[]"}, {jsonPath: "$.options{}"}], willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {cities: [Paris], avoid: [], options: {}}}
  ending: stop
