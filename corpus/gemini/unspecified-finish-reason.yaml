format: 2
title: Early chunks spell out the default finish reason
protocol: gemini
provenance: synthetic
sender: unknown
tags: [endings]
description: >-
  FINISH_REASON_UNSPECIFIED is the zero of the enum, which an encoder may print. It means that the model has not
  stopped. No server is known to send this.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, finishReason: FINISH_REASON_UNSPECIFIED}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
