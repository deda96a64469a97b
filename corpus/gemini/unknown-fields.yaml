format: 2
title: A chunk has a field and a part that are newer than the client
protocol: gemini
provenance: synthetic
sender: unknown
tags: [envelope, off-spec]
description: >-
  Gemini adds fields and kinds of part without a new API version. These are made up, and a client should pass over
  them.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}, {newKindOfPart: {value: 1}}]}, newField: 1}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
