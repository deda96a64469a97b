format: 2
title: The answer would go on after the user cancels
protocol: gemini
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  A provider generates, and bills, until the socket closes. The replay waits for the client to hang up.
modes: [cancel]
wire:
  envelope: {modelVersion: m, responseId: "1"}
  frames:
    - data: {candidates: [{content: {parts: [{text: "I will "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: "look that "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: up for you}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: " now."}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: ""}], role: model}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 6, totalTokenCount: 15}}
  hold: {after: 3, until: hang-up}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
