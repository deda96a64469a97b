format: 2
title: STOP comes after a round of code execution, and the answer after that
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [late-content, server-tools]
sources: [https://github.com/0xPlaygrounds/rig/pull/2328]
description: >-
  Gemini can send a finish reason when a built-in tool has run, and then go on. A client ended the turn there and lost
  the answer.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{executableCode: {language: PYTHON, code: "print(6 * 7)"}}]}}]}
    # Not the end.
    - data: {candidates: [{content: {role: model, parts: [{codeExecutionResult: {outcome: OUTCOME_OK, output: "42\n"}}]}, finishReason: STOP}]}
    - data: {candidates: [{content: {role: model, parts: [{text: It is 42.}]}, finishReason: STOP}]}
expect:
  text: It is 42.
  ending: stop
