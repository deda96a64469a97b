format: 2
title: The two halves of an emoji are in different deltas
protocol: anthropic-messages
provenance: synthetic
sender: unknown
tags: [content]
description: >-
  A server that slices UTF-16 strings can end a delta between the halves of a pair. They make one character only once
  they are joined. No server is known to send this.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    # The first half.
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Sunny \ud83c"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\udf1e"}}'}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "Sunny 🌞"
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "Half a pair is not valid Unicode, and strict JSON parsers refuse it.", ending: error}
