format: 2
title: The turn stops normally with nothing in it
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, content]
sources: [https://github.com/pydantic/pydantic-ai/issues/3504]
description: >-
  The model sometimes answers with one empty text part and STOP. That is a whole turn, which a client may report or
  reject, but must end.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  ending: stop
