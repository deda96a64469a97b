format: 2
title: A call follows the text at which the user cancels
protocol: gemini
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model may go on to a call while a cancel is on its way. If the client still reads, it gets that call whole, and
  must not run it or ask for another turn.
modes: [cancel]
wire:
  envelope: {modelVersion: m, responseId: "1"}
  frames:
    - data: {candidates: [{content: {parts: [{text: "I will "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: "look that "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: up for you}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: " now."}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: ""}], role: model}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 20, candidatesTokenCount: 14, totalTokenCount: 34}}
  hold: {after: 3, until: cancel}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 20, output_tokens: 14}
