format: 2
title: The turn ends with UNEXPECTED_TOOL_CALL
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings, errors]
sources:
  - https://github.com/langchain4j/langchain4j/issues/5944
  - https://github.com/langchain-ai/langchainjs/issues/8589
description: >-
  The model called a tool that it may not use. Despite the word, there is no call to run and the turn failed. One
  client's enum lacked the value, which would lose the whole response.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Checking.}]}}]}
    - data: {candidates: [{finishReason: UNEXPECTED_TOOL_CALL}]}
expect:
  text: Checking.
  ending: error
