format: 2
title: The body ends after the last block is stopped
protocol: anthropic-messages
provider: Bifrost
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/maximhq/bifrost/issues/6081]
description: >-
  Bifrost ended answers that had hit the token limit this way, with neither closing event. So a stopped block is no sign
  that the answer is whole. A lost connection can end any stream at the same place.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: The capital is}}}
    # Nothing follows.
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
expect:
  text: The capital is
  ending: cut
