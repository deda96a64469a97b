format: 2
title: A read ends inside a character
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  The network cuts bytes, not characters. A client that decodes each read alone garbles the text and the input of the
  call.
wire:
  cuts: [460, 831]
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # The body is cut inside the emoji, and inside the ü below.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Sunny 🌞"}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Zürich"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "Sunny 🌞"
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: "Zürich"}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
