format: 2
title: The connection drops in the middle of a call
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The network fails, and the HTTP body is never completed. A client that swallows the transport error and tidies up runs
  the tool with part of its input.
wire:
  abort: true
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    # The socket is cut after this frame.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Par'}}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: cut
