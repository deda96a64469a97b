format: 2
title: Three calls come in a definite order
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  The calls are in order by neither id, name nor input, so a client that keeps them in a map by any of these gives
  them out in another order than the model's.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_m4Tq8ZpA2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_x7Bc1KdE3, name: weather, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_c2Hn5WsU1, name: book, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":"Oslo"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 5}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_m4Tq8ZpA2, name: lookup, input: {city: Paris}}
    - {id: toolu_x7Bc1KdE3, name: weather, input: {city: Rome}}
    - {id: toolu_c2Hn5WsU1, name: book, input: {city: Oslo}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
