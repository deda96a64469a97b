format: 2
title: An empty text block comes before a call
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, content]
sources: [https://github.com/anthropics/anthropic-sdk-python/issues/461]
description: >-
  Anthropic sends such blocks and refuses to take them back, so a client cannot just return what it got.
model: claude-sonnet-4-6
modes: [loop]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # This block gets no delta.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [empty-text]
