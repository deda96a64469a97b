format: 2
title: The usage counts thinking tokens
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [usage]
description: >-
  output_tokens includes them. A client that adds them to it counts those tokens twice.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 120, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: It was sunny all week.}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: Sunny.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 120, output_tokens: 40, output_tokens_details: {thinking_tokens: 32}}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Sunny.
  reasoning: It was sunny all week.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, reasoning_tokens: 32}
