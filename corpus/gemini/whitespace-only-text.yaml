format: 2
title: Some parts are only whitespace
protocol: gemini
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A model can write white space alone. A client that trims parts, or skips blank ones, runs paragraphs together.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "Paris:"}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: "\n\n"}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: sunny}, {text: " "}, {text: today}]}, finishReason: STOP}]}
expect:
  text: "Paris:\n\nsunny today"
  ending: stop
