format: 2
title: A call with no arguments has an empty args object
protocol: gemini
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  The model calls a tool that takes nothing. An empty object is false in some languages, so a client that tests args
  before it takes the call loses this one.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: clock, args: {}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: clock, input: {}}
  ending: stop
