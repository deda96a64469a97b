format: 2
title: Deltas that are empty, only whitespace, or the same as the last
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A model can write white space alone, or the same word twice. Each is a piece of the answer like any other. None is a
  keep-alive, a duplicate or the end.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: ha}}}
    # Every one of these counts.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: ha}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "\n\n"}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Yes.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "haha\n\nYes."
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
