format: 2
title: An error cuts a thinking block before its signature
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, reasoning, errors]
sources:
  - https://github.com/openclaw/openclaw/issues/84430
  - https://github.com/can1357/oh-my-pi/pull/333
description: >-
  Clients stored the part that had come, and every later request was refused. The block must be left out, or go back as
  plain text.
model: claude-sonnet-4-6
modes: [follow-up]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "The user wants"}}}
    # No signature came.
    - {event: error, data: {type: error, error: {type: overloaded_error, message: Overloaded}}}
expect:
  reasoning: "The user wants"
  ending: error
  error: Overloaded
next: [thinking-unsigned]
