format: 2
title: A plain answer
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [plain, content]
description: >-
  Text in several deltas, then the finish reason and the usage. Every client should pass this.
non_streamed: true
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ", "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: world.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}], usage: {prompt_tokens: 9, completion_tokens: 4, total_tokens: 13}}
    - data: "[DONE]"
expect:
  text: "Hello, world."
  ending: stop
  usage: {input_tokens: 9, output_tokens: 4}
