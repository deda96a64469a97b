format: 2
title: The usual closing events follow an error
protocol: anthropic-messages
provenance: synthetic
sender: unknown
tags: [errors, endings]
description: >-
  A gateway that always closes its message could do so after it has passed on an error. The ending does not take the
  error back. No server is known to add a normal stop reason there.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: The capital is}}}
    - {event: error, data: {type: error, error: {type: overloaded_error, message: Overloaded}}}
    # The turn has already failed.
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: The capital is
  ending: error
  error: Overloaded
