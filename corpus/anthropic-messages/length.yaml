format: 2
title: The token limit cuts the answer
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [endings, truncation]
description: >-
  At the token limit, the block and the message close as usual. Only the stop reason shows that the answer is not whole.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: The capital is}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # The only sign of the cut.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: The capital is
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
