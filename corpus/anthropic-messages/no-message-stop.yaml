format: 2
title: The stop reason arrives, and message_stop does not
protocol: anthropic-messages
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [endings]
sources: [https://github.com/esengine/DeepSeek-Reasonix/pull/8756]
description: >-
  Some gateways close the body after message_delta, and a lost connection can end any stream there. A client threw the
  whole answer away and retried until it gave up. Others require message_stop on purpose, but the turn must end one way
  or the other.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # Nothing follows.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
