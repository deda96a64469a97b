format: 2
title: The token limit cuts the second of two calls
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The token limit falls in the second call. The first is whole and may run. The second may not, and the turn is a
  truncation although it has a usable call.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    # Only this call is cut.
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Ro'}}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: toolu_2, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
