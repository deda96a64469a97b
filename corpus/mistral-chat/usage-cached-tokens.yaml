format: 2
title: The usage counts cached tokens
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [usage]
description: >-
  The prompt's total includes them. A client that adds them to it counts those tokens twice.
non_streamed: true
wire:
  envelope: {id: "1", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Sunny.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}], usage: {prompt_tokens: 120, completion_tokens: 40, total_tokens: 160, prompt_tokens_details: {cached_tokens: 96}}}
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, cached_tokens: 96}
