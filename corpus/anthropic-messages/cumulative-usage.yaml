format: 2
title: Both ends of the message count the same tokens
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [usage]
sources: [https://github.com/envoyproxy/ai-gateway/pull/2236]
description: >-
  The counts in message_delta are running totals, and include those of message_start. A client that adds the two counts
  some tokens twice.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 2}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # 7 in all, not 7 more.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
