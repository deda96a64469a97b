format: 1
title: The answer has an image between its text parts
protocol: gemini
provenance: synthetic
tags: [content]
description: >-
  An inlineData part has no text, and a chunk before it has no parts. Neither ends the turn or adds to the text.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "A map:"}]}}]}
    - data: {candidates: [{content: {role: model}}]}
    - data: {candidates: [{content: {role: model, parts: [{inlineData: {mimeType: image/png, data: "iVBORw0KGgo="}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " Paris."}]}, finishReason: STOP}]}
expect:
  text: "A map: Paris."
  ending: stop
