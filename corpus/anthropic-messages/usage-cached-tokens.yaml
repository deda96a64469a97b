format: 2
title: Most of the prompt is read from the cache or written to it
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [usage]
description: >-
  input_tokens counts only the rest, and message_delta has only the output's count. A client that reads usage from the
  last event alone loses the cache's counts.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 9, cache_read_input_tokens: 96, cache_creation_input_tokens: 15, output_tokens: 1}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Sunny.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {output_tokens: 40}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, cached_tokens: 96, cache_write_tokens: 15}
