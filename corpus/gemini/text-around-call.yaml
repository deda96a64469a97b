format: 1
title: Text comes before and after a call in one chunk
protocol: gemini
provenance: synthetic
tags: [content, tool-identity]
description: >-
  Parts of different kinds share a chunk, in any order. A client that takes a chunk to be either text or calls loses
  one of them.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Checking.}, {functionCall: {id: call_1, name: lookup, args: {city: Paris}}}, {text: " One moment."}]}, finishReason: STOP}]}
expect:
  text: Checking. One moment.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
