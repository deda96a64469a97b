format: 2
title: A plain answer
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [plain, content]
description: >-
  An ordinary answer: text in several deltas, then the finish reason and the usage. Every client should pass this.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ", "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: world.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 4, total_tokens: 13}}
    - data: "[DONE]"
expect:
  text: "Hello, world."
  ending: stop
  usage: {input_tokens: 9, output_tokens: 4}
