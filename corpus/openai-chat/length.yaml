format: 2
title: The token limit cuts the answer
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [endings, truncation]
description: >-
  The token limit cuts the answer, and the finish reason is length. An application that is told stop takes half an
  answer for a whole one.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " of"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 3, total_tokens: 12}}
    - data: "[DONE]"
expect:
  text: The capital of
  ending: length
  usage: {input_tokens: 9, output_tokens: 3}
