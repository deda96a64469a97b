format: 2
title: Prompt feedback comes with a good answer
protocol: gemini
provider: Gemini
provenance: synthetic
sender: vendor
tags: [envelope]
sources: [https://github.com/google/generative-ai-docs/issues/235]
description: >-
  Models of 2024 sent safety ratings for the prompt beside a candidate, which the source shows in a response that was
  not streamed. Feedback with no block reason blocks nothing.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, safetyRatings: [{category: HARM_CATEGORY_HARASSMENT, probability: NEGLIGIBLE}]}], promptFeedback: {safetyRatings: [{category: HARM_CATEGORY_HARASSMENT, probability: NEGLIGIBLE}]}}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
