format: 2
title: A call comes after an early STOP
protocol: gemini
provenance: synthetic
sender: unknown
tags: [late-content, tool-identity]
description: >-
  A client that hands over its calls at the first finish reason, or at each one, loses the second call or runs the first
  twice. Gemini has sent text after an early STOP, but no server is known to send a call there.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, finishReason: STOP}]}
    # After a finish reason.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_2, name: lookup, args: {city: Rome}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
