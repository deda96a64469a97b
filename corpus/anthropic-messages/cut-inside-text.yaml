format: 2
title: The body ends in the middle of the answer
protocol: anthropic-messages
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/SamSaffron/term-llm/pull/955]
description: >-
  A proxy closes the response cleanly, with no stop reason and no message_stop. A client stored the partial text as a
  whole answer.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    # Nothing follows.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: The capital is}}}
expect:
  text: The capital is
  ending: cut
