format: 1
title: A later message_delta has new counts and no stop reason
protocol: anthropic-messages
provenance: reconstructed
level: should
tags: [endings, usage]
sources: [https://github.com/anthropics/anthropic-sdk-python/issues/1940]
description: >-
  A message may have several message_delta events, and the stop reason is optional in each. Accumulators overwrote the
  reason with the later null.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 5}}}
    # This null takes nothing back.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: null, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
