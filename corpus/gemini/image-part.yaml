format: 2
title: The answer has an image between its text parts
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/FirebaseExtended/vertexai-sdk-test-data/blob/2d6adfde6a9ab79867347fd1f9dfeaccf1c9e3d9/mock-responses/googleai/streaming-success-empty-parts.txt]
description: >-
  An inlineData part has no text, and a chunk before it has no parts. Neither ends the turn or adds to the text.
  Google's own test data for an image model has this shape.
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
