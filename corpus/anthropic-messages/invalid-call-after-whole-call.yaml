format: 2
title: One call is whole, and the next has invalid JSON
protocol: anthropic-messages
provider: Anthropic
provenance: synthetic
sender: vendor
tags: [history, tool-arguments]
sources:
  - https://github.com/anthropics/anthropic-sdk-typescript/issues/648
  - https://github.com/anthropics/claude-code/issues/8210
description: >-
  The broken call is left out of the history, or goes back with an object for its input and an error for its result. Its
  text as the input is refused, and so is a call with no result.
model: claude-sonnet-4-6
modes: [loop, follow-up]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # The value has no quotes.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city": Rome}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: toolu_2, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [input-not-an-object, call-without-result]
