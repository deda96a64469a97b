format: 2
title: Reads end inside multi-byte characters
protocol: gemini
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  The network cuts bytes, not characters. A client that decodes each read by itself damages the text and the arguments.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "Soleil ☀️ à"}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: "東京"}}}]}, finishReason: STOP}]}
  cuts: [119, 303]
expect:
  text: "Soleil ☀️ à"
  tool_calls:
    - {id: call_1, name: lookup, input: {city: "東京"}}
  ending: stop
