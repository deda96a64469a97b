format: 2
title: Streamed arguments are nested, and some are zero, false or null
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/BerriAI/litellm/pull/23815]
description: >-
  Paths reach into lists and objects, each type has a field of its own, and a part with nothing but willContinue does
  not end the call. Only a request with streamFunctionCallArguments gets this stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.stops[0].city", stringValue: Paris}, {jsonPath: "$.stops[0].nights", numberValue: 0}], willContinue: true}}]}}]}
    # Empty, and yet not the end.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.metric", boolValue: false}, {jsonPath: "$.region", nullValue: NULL_VALUE}], willContinue: true}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {stops: [{city: Paris, nights: 0}], metric: false, region: null}}
  ending: stop
