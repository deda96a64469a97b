format: 2
title: The token limit falls before any answer
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [endings, truncation, reasoning]
description: >-
  Thinking uses up the whole limit, so there is no text block. That is a truncation, and not an empty answer.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: The user wants}}}
    # No signature and no text block follow.
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: The user wants
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
