format: 2
title: Text comes before and after a call in one chunk
protocol: gemini
provenance: synthetic
sender: guarded
tags: [content, tool-identity]
sources: [https://github.com/bigduu/Bamboo-agent/pull/372]
description: >-
  Parts of different kinds share a chunk. A client that takes a chunk to be either text or calls loses one of them.
  Bamboo read only the first part, and fixed that. No server is known to send text on both sides of a call.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Checking.}, {functionCall: {id: call_1, name: lookup, args: {city: Paris}}}, {text: " One moment."}]}, finishReason: STOP}]}
expect:
  text: Checking. One moment.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
