format: 2
title: The token limit falls inside streamed arguments
protocol: gemini
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The token limit falls inside a string. The pieces so far always make a valid object, so only willContinue shows that
  the city is cut. The call must not run. Only a request with streamFunctionCallArguments gets this stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
    # More was promised.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {partialArgs: [{jsonPath: "$.city", stringValue: Par, willContinue: true}], willContinue: true}}]}}]}
    - data: {candidates: [{finishReason: MAX_TOKENS}]}
expect:
  unfinished_calls:
    - {name: lookup}
  ending: length
