format: 2
title: message_stop arrives with no message_delta before it
protocol: anthropic-messages
provenance: synthetic
sender: unknown
tags: [endings]
description: >-
  The stream says that it is over, but never how the turn ended. A client may take that for a stop or for a cut, but it
  must end the turn. No server is known to send this.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # No message_delta came first.
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: cut
