format: 1
title: Prompt feedback comes with a good answer
protocol: gemini
provenance: synthetic
tags: [envelope]
description: >-
  The first chunk can carry safety ratings for the prompt. Feedback with no block reason blocks nothing.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, safetyRatings: [{category: HARM_CATEGORY_HARASSMENT, probability: NEGLIGIBLE}]}], promptFeedback: {safetyRatings: [{category: HARM_CATEGORY_HARASSMENT, probability: NEGLIGIBLE}]}}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
