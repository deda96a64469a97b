format: 2
title: Input for a block that never started follows a whole answer
protocol: anthropic-messages
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/bigduu/Bamboo-agent/pull/368]
description: >-
  A client failed on such a piece, which it says aggregators send, and threw the whole turn away. It now skips it. The
  stop reason shows that no call was meant, so nothing is lost with the piece.
rejection_is_fault: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: It is sunny.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # There is no block 3.
    - {event: content_block_delta, data: {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: "{}"}}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
