format: 2
title: The finish reason is error while a call is open
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [errors, truncation, off-spec]
sources:
  - https://github.com/OleksandrChekhovskyi/hax/pull/15
  - https://github.com/damianvtran/local-operator/pull/223
description: >-
  OpenRouter ends a stream with this reason when the provider behind it fails. A client that takes it for an unusual
  success reports no failure, and may run the cut call.
model: anthropic/claude-sonnet-4.5
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    # No message comes with it.
    - data: {choices: [{index: 0, delta: {}, finish_reason: error}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: error
