format: 2
title: Every chunk says STOP
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [late-content, endings]
sources: [https://github.com/songquanpeng/one-api/pull/1477]
description: >-
  Models of 2024 put STOP on each chunk of an answer. Clients that ended at the first one cut the answer short.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, finishReason: STOP}]}
    # After a finish reason.
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny"}]}, finishReason: STOP}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " in Paris."}]}, finishReason: STOP}]}
expect:
  text: It is sunny in Paris.
  ending: stop
