format: 2
title: The answer begins in the start event of its block
protocol: anthropic-messages
provenance: reconstructed
sender: guarded
tags: [content]
sources: [https://github.com/earendil-works/pi/issues/7283, https://github.com/earendil-works/pi/pull/7358]
description: >-
  The first words are where Anthropic puts an empty string. pi assumed that it was empty, lost them, and fixed that. The
  report says that gateways send this, but shows no stream.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # Not empty.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: Hello}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: " there."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello there.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
