format: 2
title: Another model takes over in the middle of the answer
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [content]
sources: [https://github.com/code-yeongyu/senpi/pull/1493]
description: >-
  When the first model declines, the server can hand the turn to a second, and marks the place with a block. The refusal
  in that block is not how the turn ends. A client threw on the block when it came after some output.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "The capital "}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # A boundary, with no deltas.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: fallback, from: {model: m}, to: {model: m2}, trigger: {type: refusal, category: null}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: text_delta, text: is Paris.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: The capital is Paris.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The block belongs to a beta feature, so a client that never asks for it may refuse it aloud.", ending: error}
