format: 2
title: Arguments have empty values, mixed key styles and JSON inside a string
protocol: gemini
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  The args object is the tool's own data, in whatever shape the model writes. A client that renames the response's keys,
  drops its empty values or parses its strings must not do so here.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city_name: Paris, maxDays: 0, metric: false, note: "", region: null, stops: [{zipCode: "007"}], filter: '{"open":true}'}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city_name: Paris, maxDays: 0, metric: false, note: "", region: null, stops: [{zipCode: "007"}], filter: '{"open":true}'}}
  ending: stop
