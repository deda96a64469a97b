format: 2
title: The model pauses in the middle of its answer
protocol: gemini
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model takes time between deltas. The rest is sent only once the application has some text, so a client that
  gathers the whole answer first waits in vain.
modes: [live]
wire:
  envelope: {modelVersion: m, responseId: "1"}
  frames:
    - data: {candidates: [{content: {parts: [{text: "I will "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: "look that "}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: up for you}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: " now."}], role: model}, index: 0}]}
    - data: {candidates: [{content: {parts: [{text: ""}], role: model}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 6, totalTokenCount: 15}}
  hold: {after: 3, until: text}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
