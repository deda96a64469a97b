format: 2
title: Two calls to one tool have no ids
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources: [https://github.com/Arize-ai/phoenix/pull/11376, https://github.com/cloudwego/eino-ext/pull/652]
description: >-
  Older models give a call no id. Clients that merged chunks by id, or made one from the name, folded the two calls
  into one.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, args: {city: Paris}}}]}}]}
    # A second call, and nothing but its arguments says so.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, args: {city: Rome}}}]}}]}
    - data: {candidates: [{finishReason: STOP}]}
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
    - {name: lookup, input: {city: Rome}}
  ending: stop
