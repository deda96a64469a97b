format: 2
title: The same call is made twice, with no ids
protocol: gemini
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  A model that wants two dice rolled sends two equal parts. Chunks never repeat earlier content, so a client that
  drops the second as a duplicate loses a call.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: roll, args: {sides: 6}}}]}}]}
    # Equal to the part before, and a call of its own.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: roll, args: {sides: 6}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: roll, input: {sides: 6}}
    - {name: roll, input: {sides: 6}}
  ending: stop
