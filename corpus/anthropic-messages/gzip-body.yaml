format: 2
title: The stream is compressed, since the request accepts gzip
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [framing]
sources:
  - https://github.com/Wei-Shaw/claude-relay-service/pull/1028
  - https://github.com/router-for-me/CLIProxyAPI/pull/1834
description: >-
  Anthropic may gzip a stream. Clients that decompressed only their whole replies read the bytes as text, and found no
  event in them. A request that does not accept gzip gets the plain stream.
wire:
  gzip: flushed
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: " there."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello there.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
