format: 2
title: A later message_delta has new counts and no stop reason
protocol: anthropic-messages
provenance: reconstructed
sender: guarded
tags: [endings, usage]
sources:
  - https://github.com/anthropics/anthropic-sdk-python/issues/1940
  - https://github.com/use-agent-os/agent-os/pull/1854
description: >-
  The types make the stop reason optional in each message_delta, and accumulators overwrote it with a later null.
  agent-os fixed this. Both reports use made-up streams.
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
