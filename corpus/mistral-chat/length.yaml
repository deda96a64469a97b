format: 2
title: The token limit cuts the answer
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [endings, truncation]
description: >-
  The finish reason is length. An application that is told stop takes half an answer for a whole one.
non_streamed: true
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " of"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}], usage: {prompt_tokens: 9, completion_tokens: 3, total_tokens: 12}}
    - data: "[DONE]"
expect:
  text: The capital of
  ending: length
  usage: {input_tokens: 9, output_tokens: 3}
