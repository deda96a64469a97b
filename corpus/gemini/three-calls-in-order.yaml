format: 2
title: Three calls come in a definite order
protocol: gemini
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  The calls are in order by neither id, name nor input, so a client that keeps them in a map by any of these gives
  them out in another order than the model's.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: m4Tq8ZpA2, name: lookup, args: {city: Paris}}}, {functionCall: {id: x7Bc1KdE3, name: weather, args: {city: Rome}}}, {functionCall: {id: c2Hn5WsU1, name: book, args: {city: Oslo}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: m4Tq8ZpA2, name: lookup, input: {city: Paris}}
    - {id: x7Bc1KdE3, name: weather, input: {city: Rome}}
    - {id: c2Hn5WsU1, name: book, input: {city: Oslo}}
  ending: stop
