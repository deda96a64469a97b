format: 2
title: The context window cuts the answer
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [endings, truncation]
sources: [https://github.com/tetsuo-ai/agenc-core/issues/2111]
description: >-
  This is a second word for a truncation, beside max_tokens. A client took it for a natural stop, and reported the cut
  answer as whole.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: The capital is}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # A truncation, though not max_tokens.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: model_context_window_exceeded, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: The capital is
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
