format: 2
title: Chunks repeat or begin like the text before them
protocol: gemini
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A model can write the same words twice. Each chunk is a whole response object, but its text is a delta. A client that
  takes it for a snapshot drops what looks like a repeat.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: ha}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ha}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: "haha!"}]}, finishReason: STOP}]}
expect:
  text: "hahahaha!"
  ending: stop
