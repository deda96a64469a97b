format: 2
title: Part of a failed call leaks out as text
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, errors]
tools: [{name: lookup}]
sources: [https://github.com/vellum-ai/vellum-assistant/pull/43134]
description: >-
  The tail of a broken call arrives as ordinary text, and only the finish reason says so. An agent took the fragment
  for the final answer.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: "city:Paris})"}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: MALFORMED_FUNCTION_CALL}]}
expect:
  text: "city:Paris})"
  ending: error
