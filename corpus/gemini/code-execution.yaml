format: 2
title: The server runs code in the middle of the answer
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [server-tools]
sources: [https://github.com/0xPlaygrounds/rig/pull/2328]
description: >-
  The code and its result are parts of their own. The server has run it, so it is no call for the client. The client
  has a function named code_execution, so that an agent which mistakes it has something to run.
tools: [{name: code_execution}]
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Computing.}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{executableCode: {language: PYTHON, code: "print(6 * 7)"}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{codeExecutionResult: {outcome: OUTCOME_OK, output: "42\n"}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " It is 42."}]}, finishReason: STOP}]}
expect:
  text: Computing. It is 42.
  ending: stop
