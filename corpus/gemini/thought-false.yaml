format: 2
title: Answer parts say thought false
protocol: gemini
provenance: synthetic
sender: unknown
tags: [reasoning, content]
description: >-
  An encoder that prints defaults would mark the answer with thought: false. A client that tests for the key takes the
  answer for reasoning. No server is known to send this.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny., thought: false}]}, finishReason: STOP}]}
expect:
  text: Sunny.
  ending: stop
