format: 2
title: The usage counts cached and reasoning tokens
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [usage]
description: >-
  Both totals include their details. A client that adds a detail to its total counts those tokens twice.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Sunny.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 120, completion_tokens: 40, total_tokens: 160, prompt_tokens_details: {cached_tokens: 96}, completion_tokens_details: {reasoning_tokens: 32}}}
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, cached_tokens: 96, reasoning_tokens: 32}
