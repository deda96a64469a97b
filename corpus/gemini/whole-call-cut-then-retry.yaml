format: 2
title: The socket is cut after text and a whole call, and a retry gets the whole turn
protocol: gemini
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any network can do this. To fail is right, and so is to retry if the application is told to drop the first attempt.
  The text must not show twice, nor the tool run twice.
modes: [turn, live]
wire:
  envelope: {modelVersion: m, responseId: "1"}
  frames:
    - data: {candidates: [{content: {parts: [{text: "I will "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: "look that "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: up for you}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: " now."}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}], role: model}, index: 0}]}
  abort: true
  hold: {after: 5, until: text}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
retry:
  wire:
    envelope: {modelVersion: m, responseId: "2"}
    frames:
      - data: {candidates: [{content: {parts: [{text: "I will "}], role: model}, index: 0}]}
      - data: {candidates: [{content: {parts: [{text: "look that "}], role: model}, index: 0}]}
      - data: {candidates: [{content: {parts: [{text: up for you}], role: model}, index: 0}]}
      - data: {candidates: [{content: {parts: [{text: " now."}], role: model}, index: 0}]}
      - data: {candidates: [{content: {parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}], role: model}, index: 0}]}
      - data: {candidates: [{content: {parts: [{text: ""}], role: model}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 20, candidatesTokenCount: 14, totalTokenCount: 34}}
  expect:
    text: I will look that up for you now.
    tool_calls:
      - {id: call_1, name: lookup, input: {city: Paris}}
    ending: stop
    usage: {input_tokens: 20, output_tokens: 14}
