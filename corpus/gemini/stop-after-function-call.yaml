format: 2
title: The STOP of a tool turn comes in a chunk after the call
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/envoyproxy/ai-gateway/pull/2399]
description: >-
  Gemini has no finish reason for tool calls, and newer models send STOP in a later chunk with empty text. A gateway
  that looked for calls in that chunk alone reported a plain stop, which leaves an agent with no reason to run the
  call.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, args: {city: Paris}}, thoughtSignature: c2lnbmF0dXJl}]}}], usageMetadata: {trafficType: ON_DEMAND}}
    # Nothing here shows that the turn has a call.
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}], usageMetadata: {promptTokenCount: 20, candidatesTokenCount: 5, totalTokenCount: 25}}
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 20, output_tokens: 5}
