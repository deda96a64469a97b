format: 2
title: The body ends inside the last frame
protocol: anthropic-messages
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [endings, framing]
sources: [https://github.com/sudoprivacy/sudocode/pull/576]
description: >-
  The answer and its stop reason are whole, and the connection is lost halfway through message_stop. A client took that
  for a failure, and asked for the whole turn again. The turn must end, and should be accepted.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    # Half a frame.
    - raw: "event: message_stop\ndata: {\"type\":\"mess"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
