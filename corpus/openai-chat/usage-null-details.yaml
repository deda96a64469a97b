format: 2
title: The details of the usage are null
protocol: openai-chat
provider: OpenCode Go
provenance: synthetic
sender: compatible
tags: [usage]
sources: [https://github.com/zed-industries/zed/pull/62983]
description: >-
  OpenCode Go sent null for a count in the details, and the types allow it for the details too. A client failed to
  decode that after a whole answer, and one that does sums with them crashes.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10, prompt_tokens_details: {cached_tokens: null}, completion_tokens_details: null}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
